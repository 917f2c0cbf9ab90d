package nuthatch.debugger.inspect;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.bytecode.Capture;
import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.TypeMask;
import nuthatch.vm.syntax.Words;
import org.jspecify.annotations.Nullable;

/** One run of a snippet, as a closure whose free variables are the variables of a frame. */
final class Evaluation {
    /** The key under which a compiled snippet is cached. It holds until something new is declared at the prompt. An
     * edit gives a function another source. */
    record Key(
            Snippet snippet,
            @Nullable Prototype function,
            @Nullable Source source,
            int position,
            Map<String, TypeMask> variables) {}

    /** A local that no closure has captured has no cell, so the snippet works on a copy in a new one. */
    private record Copy(Lvalue original, Object before, Cell cell) {}

    /** A variable that the snippet can assign, and what it held at the start. */
    private record Shared(Cell cell, TypeMask type, Object before) {
        /**
         * Undoes an assignment of the wrong type. Compiled code stores a value first, and only then checks its type and
         * fails.
         */
        void dropMistypedValue() {
            if (!type.allows(Values.typeOf(cell.get())) && !cell.get().equals(before)) {
                cell.set(before);
            }
        }
    }

    /** The key, among the VM's internals, of what has been declared at the prompt: cells, their types, and the values of constants. */
    private static final UserPointer PROMPT = new UserPointer(Evaluation.class);

    private final Fiber fiber;
    private final Heap heap;
    private final Snippet snippet;
    private final @Nullable FrameView frame;
    private final @Nullable Closure closure;
    private final Object defaultBindings;
    private final OuterVariables outer;
    private final Map<String, Shared> variables = new LinkedHashMap<>();
    private final Map<String, String> lost = new LinkedHashMap<>();
    private final List<Copy> copies = new ArrayList<>();

    /** The charset is that of the script in which it runs. */
    Evaluation(
            Fiber fiber,
            Snippet typed,
            Charset charset,
            @Nullable FrameView frame,
            Object defaultBindings,
            OuterVariables outer) {
        this.outer = outer;
        this.fiber = fiber;
        this.frame = frame;
        this.defaultBindings = defaultBindings;
        heap = fiber.vm().heap();
        closure = frame != null && frame.function() instanceof Closure function ? function : null;
        snippet = typed.in(charset, fiber.vm().version(), typed.mayMentionBase() && isDeclared("base"));
    }

    private boolean isDeclared(String name) {
        return !(inFrame(name) instanceof OuterVariables.Undeclared) || fromPrompt(name) != null;
    }

    private OuterVariables.Result inFrame(String name) {
        return frame == null ? new OuterVariables.Undeclared() : NameLookup.find(frame, name, outer);
    }

    Object run(Map<Key, Prototype> compiled) {
        Imports.of(snippet.script()).forEach(this::carryOut);
        snippet.names().forEach(this::findVariable);
        Cell declared = new Cell(heap, Nil.NULL);
        share(Snippet.DECLARED, declared, TypeMask.ANY);
        Map<String, TypeMask> types = new LinkedHashMap<>();
        variables.forEach((name, variable) -> types.put(name, variable.type));
        Key key = new Key(
                snippet,
                closure == null ? null : closure.prototype(),
                closure == null ? null : closure.prototype().header().source(),
                frame == null ? 0 : frame.position(),
                types);
        Prototype code = compiled.computeIfAbsent(key, this::compile);
        List<Cell> cells = new ArrayList<>();
        code.code()
                .captures()
                .forEach(capture -> cells.add(Objects.requireNonNull(variables.get(capture.name())).cell));
        Object self = frame == null || frame.size() == 0 ? Nil.NULL : frame.get(0);
        try {
            return call(new Closure(code, cells, closure == null ? null : closure.base()), self);
        } finally {
            variables.values().forEach(Shared::dropMistypedValue);
            for (Copy copy : copies) {
                if (!copy.cell.get().equals(copy.before)) {
                    copy.original.set(copy.cell.get());
                }
            }
            if (declared.get() instanceof Closure holder) {
                keepVariablesOf(holder);
            }
        }
    }

    private Object call(Object function, Object... arguments) {
        return fiber.vm().debugging().call(fiber, function, arguments);
    }

    private void findVariable(String name) {
        OuterVariables.Result found = inFrame(name);
        Lvalue.Named place = found instanceof OuterVariables.Alive alive ? alive.place() : null;
        if (place instanceof Lvalue.Captured captured) {
            share(name, captured.cell(), captured.type());
        } else if (place != null) {
            Copy copy = new Copy(place, place.get(), new Cell(heap, place.get()));
            copies.add(copy);
            share(name, copy.cell, place.type());
        } else if (closure != null && closure.name().equals(name)) {
            share(name, new Cell(heap, closure), TypeMask.ANY);
        } else if (fromPrompt(name) instanceof Cell cell) {
            share(
                    name,
                    cell,
                    fromPrompt(typeKey(name)) instanceof Long bits ? new TypeMask(bits.intValue()) : TypeMask.ANY);
        } else if (found instanceof OuterVariables.Lost gone) {
            lost.put(name, gone.reason());
        }
    }

    private void share(String name, Cell cell, TypeMask type) {
        variables.put(name, new Shared(cell, type, cell.get()));
    }

    private static String typeKey(String variable) {
        return "type of " + variable;
    }

    private Prototype compile(Key key) {
        CompilationUnit unit = unit();
        Map<String, Object> constants =
                unit == null || frame == null ? Map.of() : NameLookup.constantsAt(unit, frame.line());
        Table bindings = new Table(heap);
        for (String name : snippet.names()) {
            Object value = constants.containsKey(name) ? constants.get(name) : bound(name);
            if (value != null && !variables.containsKey(name) && !lost.containsKey(name) && !snippet.declares(name)) {
                bindings.put(name, value);
            }
        }
        Prototype outermost = compile(snippet.inside(key.variables), bindings);
        for (CompilationUnit.Constant constant :
                Objects.requireNonNull(outermost.unit()).constants()) {
            prompt().put(constant.name(), constant.value());
        }
        return outermost.withNested().get(2);
    }

    /** Only the compiler can tell whether the snippet means a lost variable, or has one of its own of that name. */
    private Prototype compile(Script script, Table bindings) {
        try {
            return Compiler.of(fiber.vm())
                    .compile(fiber, script, Bindings.of(bindings), false)
                    .prototype();
        } catch (ScriptError error) {
            ScriptError.Rejection rejection = error.rejection();
            for (Map.Entry<String, String> variable : lost.entrySet()) {
                if (rejection != null && rejection.diagnostic().message().endsWith("[" + variable.getKey() + "]")) {
                    throw new RequestRefused(variable.getValue());
                }
            }
            throw error;
        }
    }

    private @Nullable CompilationUnit unit() {
        return closure == null ? null : closure.prototype().unit();
    }

    private @Nullable Object bound(String name) {
        Object typed = fromPrompt(name);
        return typed != null ? typed : lookUp(bindingsOf(unit(), defaultBindings), name);
    }

    static Object bindingsOf(@Nullable CompilationUnit unit, Object defaultBindings) {
        return unit == null || Values.isNull(unit.bindings()) ? defaultBindings : unit.bindings();
    }

    private static @Nullable Object lookUp(Object bindings, String name) {
        Object value = Values.plain(bindings) instanceof Table table ? table.get(name) : null;
        return value == null ? null : Values.readThrough(bindings, value);
    }

    private void carryOut(Statement.Import statement) {
        Object exports = call(Objects.requireNonNullElse(bound("require"), Nil.NULL), Nil.NULL, statement.module());
        Table imported = new Table(heap);
        try {
            Imports.bind(fiber.vm(), snippet.script(), statement, exports, imported);
        } catch (Imports.Failure failure) {
            throw new RequestRefused(ByteStrings.toText(String.valueOf(failure.getMessage())));
        }
        imported.keysInInsertionOrder().forEach(name -> prompt().put(name, new Member(imported, name).get()));
    }

    private void keepVariablesOf(Closure holder) {
        List<Capture> captures = holder.prototype().code().captures();
        for (int index = 0; index < captures.size(); index++) {
            Capture capture = captures.get(index);
            prompt().put(capture.name(), holder.cells().get(index));
            prompt().put(typeKey(capture.name()), (long) capture.type().bits());
        }
    }

    private @Nullable Object fromPrompt(String name) {
        return fiber.vm().internals().get(PROMPT) instanceof Table names ? names.getRaw(name) : null;
    }

    /** What has been declared at the prompt, with its values. */
    static Map<String, Object> declarations(Vm vm) {
        Map<String, Object> declared = new LinkedHashMap<>();
        if (vm.internals().get(PROMPT) instanceof Table names) {
            names.keysInInsertionOrder()
                    .map(Object::toString)
                    .filter(Words::isWord)
                    .forEach(name -> {
                        Object value = new Member(names, name).get();
                        declared.put(name, value instanceof Cell cell ? cell.get() : value);
                    });
        }
        return declared;
    }

    static void forgetDeclarations(Vm vm) {
        if (vm.internals().get(PROMPT) instanceof Table names) {
            names.clear();
        }
    }

    private Table prompt() {
        if (fiber.vm().internals().get(PROMPT) instanceof Table names) {
            return names;
        }
        Table names = new Table(heap);
        fiber.vm().internals().put(PROMPT, names);
        return names;
    }
}
