package nuthatch.debugger.inspect;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.bytecode.Capture;
import nuthatch.vm.bytecode.Creation;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.LocalVariable;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Prototype;
import org.jspecify.annotations.Nullable;

/** Finds what a name in the user's expression means in a frame. */
public final class NameLookup {
    private NameLookup() {}

    /** Whether a variable of this name may be in scope at a position. It judges by the code alone, with no frame. */
    public static boolean mayFind(Prototype function, int position, String name) {
        return localAt(function.code(), position, name) != null || isDeclaredAround(function, name);
    }

    /** A local, or a variable that the frame's function has captured. */
    static Lvalue.@Nullable Named find(FrameView frame, String name) {
        Lvalue.Named local = local(frame, name);
        return local == null && frame.function() instanceof Closure closure ? captured(closure, name) : local;
    }

    /**
     * The same, or else a variable around the function. Failing those, it may be one that a running top level has
     * declared further down.
     */
    static OuterVariables.Result find(FrameView frame, String name, OuterVariables outer) {
        Lvalue.Named place = find(frame, name);
        if (place == null
                && frame.function() instanceof Closure closure
                && !closure.name().equals(name)) {
            OuterVariables.Result around = outer.find(closure, name);
            if (!(around instanceof OuterVariables.Undeclared)) {
                return around;
            }
            FrameView topLevel = outer.topLevelOf(closure);
            place = topLevel == null ? null : local(topLevel, name);
        }
        return place == null ? new OuterVariables.Undeclared() : new OuterVariables.Alive(place);
    }

    static Lvalue.@Nullable Named captured(Closure closure, String name) {
        List<Capture> captures = closure.prototype().code().captures();
        for (int index = 0; index < captures.size(); index++) {
            if (captures.get(index).name().equals(name)) {
                return Lvalue.of(closure, index);
            }
        }
        return null;
    }

    /** The innermost variable of a name that is in scope at a position. */
    static @Nullable LocalVariable localAt(FunctionCode code, int position, String name) {
        for (LocalVariable local : code.locals()) {
            if (local.isInScopeAt(position) && local.name().equals(name)) {
                return local;
            }
        }
        return null;
    }

    /** Whether a variable of this name is in scope where a function is written. */
    static boolean isDeclaredAround(Prototype function, String name) {
        CompilationUnit unit = function.unit();
        return unit != null && !isTopLevel(function) && isDeclaredBetween(unit.topLevel(), function, name);
    }

    private static boolean isDeclaredBetween(Prototype outer, Prototype inner, String name) {
        List<Instruction> instructions = outer.code().instructions();
        for (int position = 0; position < instructions.size(); position++) {
            if (instructions.get(position) instanceof Creation.NewClosure made
                    && outer.constants().get(made.prototype()) instanceof Prototype nested
                    && (nested.equals(inner) || encloses(nested, inner))) {
                return localAt(outer.code(), position, name) != null || isDeclaredBetween(nested, inner, name);
            }
        }
        return false;
    }

    /**
     * The constants that are in scope at a line. A constant cannot shadow another, so the last one declared of each
     * name counts.
     */
    static Map<String, Object> constantsAt(CompilationUnit unit, int line) {
        Map<String, Object> constants = new LinkedHashMap<>();
        for (CompilationUnit.Constant constant : unit.constants()) {
            if (constant.line() <= line) {
                constants.put(constant.name(), constant.value());
            }
        }
        return constants;
    }

    public static boolean isTopLevel(Prototype function) {
        CompilationUnit unit = function.unit();
        return unit != null && unit.topLevel().equals(function);
    }

    private static Lvalue.@Nullable Named local(FrameView frame, String name) {
        for (LocalVariable local : frame.locals()) {
            if (local.name().equals(name)) {
                return Lvalue.of(frame, local);
            }
        }
        return null;
    }

    private static boolean encloses(Prototype outer, Prototype inner) {
        for (HeapObject constant : outer.constants()) {
            if (constant instanceof Prototype nested && (nested.equals(inner) || encloses(nested, inner))) {
                return true;
            }
        }
        return false;
    }
}
