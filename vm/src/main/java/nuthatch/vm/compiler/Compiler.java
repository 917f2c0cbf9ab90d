package nuthatch.vm.compiler;

import java.util.List;
import java.util.Map;
import java.util.Set;
import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** A VM's compiler, with what it keeps from one source to the next. */
public final class Compiler extends HeapObject {
    /** For a script that names one, references are counted from its start, so that no cycle that it makes is missed. */
    private static final List<String> WAYS_TO_SEE_DEATH = List.of("weakref", "collectgarbage", "resurrectunreachable");

    /** What the tokens, the tree and the code of a dense source take. */
    private static final int WORKING_BYTES_PER_BYTE = 64;

    private static final UserPointer KEY = new UserPointer(Compiler.class);

    private Set<Feature> features = Feature.DEFAULTS;
    private @Nullable CompilerErrorHandler errorHandler;
    private @Nullable CompilerErrorHandler listener;
    private @Nullable Reviewer reviewer;
    private boolean warns;

    /** It is set only while Java code that is evaluating a constant runs, so no checkpoint needs it. */
    @Nullable
    ConstantPosition evaluating;

    private Compiler(Heap heap) {
        super(heap);
    }

    public static Compiler of(Vm vm) {
        if (vm.internals().get(KEY) instanceof Compiler known) {
            return known;
        }
        Compiler created = new Compiler(vm.heap());
        vm.internals().put(KEY, created);
        return created;
    }

    /** Where the constant is whose evaluation has called the running code; null if a run has. */
    public @Nullable ConstantPosition evaluating() {
        return evaluating;
    }

    public @Nullable CompilerErrorHandler errorHandler() {
        return errorHandler;
    }

    public void setErrorHandler(@Nullable CompilerErrorHandler handler) {
        willChange();
        errorHandler = handler;
    }

    /** A second handler, which comes first and is told even when the error handler is not. */
    public void setListener(@Nullable CompilerErrorHandler handler) {
        willChange();
        listener = handler;
    }

    /** Whether the handlers hear of the parser's warnings. A host's do; those of {@code sq FILE} do not. */
    public void setWarns(boolean enabled) {
        willChange();
        warns = enabled;
    }

    /** With a reviewer, the handlers hear of no warnings but those that it gives. */
    public void setReviewer(@Nullable Reviewer newReviewer) {
        willChange();
        reviewer = newReviewer;
    }

    /** The features with which the next source starts. */
    Set<Feature> features() {
        return features;
    }

    void setFeatures(Set<Feature> newFeatures) {
        willChange();
        features = Set.copyOf(newFeatures);
    }

    /**
     * Parses a source. Like Quirrel's own compiler, this gives up at the first error.
     *
     * @param reports whether the error handler hears of it
     * @throws ScriptError with the error's text
     */
    public Script parse(Fiber fiber, Source source, boolean reports) {
        heap().allowance().spend((long) WORKING_BYTES_PER_BYTE * source.code().length());
        Script script = Parser.parse(source, features, fiber.vm().version());
        if (warns && reviewer == null) {
            raise(fiber, source, warningsBeforeErrors(script), reports);
        }
        raise(fiber, source, script.diagnostics(), reports);
        return script;
    }

    private static List<Diagnostic> warningsBeforeErrors(Script script) {
        int end = script.diagnostics().isEmpty()
                ? Integer.MAX_VALUE
                : script.diagnostics().get(0).span().start();
        return script.warnings().stream()
                .takeWhile(warning -> warning.span().start() <= end)
                .toList();
    }

    /** Makes a closure of a script that {@link #parse} gave, and fails in the same way. It does not call it. */
    public Closure compile(Fiber fiber, Script script, Bindings bindings, boolean reports) {
        for (String name : WAYS_TO_SEE_DEATH) {
            if (script.source().code().contains(name)) {
                fiber.vm().collector().startCounting();
            }
        }
        Compilation compilation = new Compilation(this, fiber, script, bindings, false);
        Prototype main = compilation.run();
        List<Diagnostic> found = compilation.diagnostics();
        if (reviewer != null && found.stream().noneMatch(Diagnostic::isError)) {
            compilation.findMiscompilations();
            found = reviewer.review(fiber, script, bindings, compilation.diagnostics());
        } else if (!found.isEmpty()) {
            found = found.stream().filter(each -> !isForAnalysis(each)).toList();
        }
        raise(fiber, script.source(), found, reports);
        fiber.vm()
                .debugging()
                .compiled(new CompilationUnit(main, bindings.values(), compilation.definitions(), script.features()));
        return new Closure(main, List.of());
    }

    /**
     * Compiles another text of a source that has been compiled before, and tells nobody of it.
     *
     * @param kept for the names that declare constants, the values that those have had since the first text
     * @throws ScriptError with the {@linkplain ScriptError#rejection first error}
     */
    public CompilationUnit recompile(Fiber fiber, Script script, Bindings bindings, Map<Expression.Name, Object> kept) {
        Set<Feature> before = features;
        Compilation compilation = new Compilation(this, fiber, script, bindings, false, kept);
        Prototype main = compilation.run();
        setFeatures(before);
        raise(fiber, script.source(), compilation.diagnostics(), false);
        return new CompilationUnit(main, bindings.values(), compilation.definitions(), script.features());
    }

    /** Whether a warning of the compiler's is given only together with the analyzer's. */
    public static boolean isForAnalysis(Diagnostic warning) {
        return StaticWarnings.NOT_CONSTANT.equals(warning.code()) || StaticWarnings.TOO_SIMPLE.equals(warning.code());
    }

    public Closure compile(Fiber fiber, Source source, Bindings bindings, boolean reports) {
        return compile(fiber, parse(fiber, source, reports), bindings, reports);
    }

    /**
     * Finds every error that compiling a script would meet, beyond those of its syntax, and what Quirrel would
     * miscompile. A constant whose evaluation is
     * ended by a {@code Halt} counts as unknown.
     */
    public List<Diagnostic> check(Fiber fiber, Script script, Bindings bindings) {
        Compilation compilation = new Compilation(this, fiber, script, bindings, true);
        compilation.run();
        compilation.findMiscompilations();
        return compilation.diagnostics();
    }

    /**
     * Compiles a script only to see how its code lies, whatever its errors. Names from outside are unknown, and so is a
     * constant whose evaluation is ended by a {@code Halt}.
     */
    public Prototype sketch(Fiber fiber, Script script) {
        return new Compilation(this, fiber, script, new Bindings(Nil.NULL, name -> true), true).run();
    }

    private void raise(Fiber fiber, Source source, List<Diagnostic> diagnostics, boolean reports) {
        for (Diagnostic diagnostic : diagnostics) {
            if (listener != null) {
                listener.report(fiber, source, diagnostic);
            }
            if (reports && errorHandler != null) {
                errorHandler.report(fiber, source, diagnostic);
            }
            if (diagnostic.isError()) {
                ScriptError error =
                        new ScriptError(CompilerErrorHandler.describe(diagnostic)).withRejection(source, diagnostic);
                // A run prints what sq would, except that it explains what a stated version refuses.
                String help = fiber.vm().version().isStated() ? diagnostic.help() : null;
                throw help == null ? error : error.withHelp(ByteStrings.toText(help));
            }
        }
    }

    @Override
    protected Runnable snapshot() {
        Set<Feature> oldFeatures = features;
        CompilerErrorHandler oldHandler = errorHandler;
        CompilerErrorHandler oldListener = listener;
        Reviewer oldReviewer = reviewer;
        boolean warned = warns;
        return () -> {
            reviewer = oldReviewer;
            listener = oldListener;
            warns = warned;
            features = oldFeatures;
            errorHandler = oldHandler;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        tracer.visit(errorHandler);
    }
}
