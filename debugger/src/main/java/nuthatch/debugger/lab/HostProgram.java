package nuthatch.debugger.lab;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import nuthatch.debugger.lab.capture.EventRecorder;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.OutputChannel;
import nuthatch.debugger.lab.explain.RunExplainer;
import nuthatch.debugger.lab.explain.TraceWriter;
import nuthatch.debugger.lab.interpreter.CppInterpreter;
import nuthatch.debugger.lab.interpreter.HostExit;
import nuthatch.debugger.lab.interpreter.InterpreterObserver;
import nuthatch.debugger.lab.interpreter.RunEnvironment;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.debugger.lab.syntax.CodeOutline;
import nuthatch.debugger.lab.syntax.SourceError;
import nuthatch.debugger.lab.typing.ProgramChecker;
import nuthatch.debugger.lab.typing.TypedProgram;
import nuthatch.vm.Quirrel;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;

/** A C++ host program, or a bare run of statements, that has been checked. It can be run any number of times. */
public final class HostProgram {
    private static final int MOST_BYTES = 1 << 20;

    final TypedProgram checked;

    private HostProgram(TypedProgram checked) {
        this.checked = checked;
    }

    /**
     * Checks a program, and runs none of it.
     *
     * @throws SourceError if it is not valid C++, is not in the subset, or {@linkplain #hasOnlyFunctions has only functions}
     */
    public static HostProgram of(String text) {
        return of(Source.ofFile("", text.getBytes(StandardCharsets.UTF_8)));
    }

    /** As {@link #of(String)}, for a file's bytes. */
    public static HostProgram of(Source source) {
        HostPosition start = new HostPosition(1, 1);
        if (source.isUtf16()) {
            throw new SourceError(start, "The text is in UTF-16; save the file as UTF-8.");
        } else if (source.code().length() > MOST_BYTES) {
            throw new SourceError(start, "A host program can have at most " + (MOST_BYTES >> 20) + " MB.");
        } else if (CodeOutline.hasOnlyFunctions(source.code())) {
            throw new SourceError(
                    start,
                    "This code has only functions, so there is nothing to run. `nuthatch lab --check` follows every path through them; to run one, write a call under it.");
        }
        return new HostProgram(ProgramChecker.check(source.code()));
    }

    /**
     * Whether a text defines functions, and has no {@code main} and no statement that could call them. Such code is not
     * run. This answers for any C++, in the subset or not.
     */
    public static boolean hasOnlyFunctions(String text) {
        return CodeOutline.hasOnlyFunctions(
                Source.ofFile("", text.getBytes(StandardCharsets.UTF_8)).code());
    }

    /** The lines at which a breakpoint can stop. */
    public Set<Integer> stoppingLines() {
        return checked.stoppingLines();
    }

    /** Whether it has statements outside any function, in place of a {@code main}. */
    public boolean isSnippet() {
        return checked.snippet() != null;
    }

    /** For a snippet, a sentence about each thing that the Lab supplies. */
    public List<String> assumptions() {
        TypedProgram.Snippet snippet = checked.snippet();
        if (snippet == null || snippet.opensItsOwn()) {
            return snippet == null ? List.of() : snippet.assumptions();
        }
        List<String> all = new ArrayList<>();
        all.add("There is no `main`, so `v` is an open VM, whose root table has a script function `foo(a, b, c)`.");
        if (snippet.isNative()) {
            all.add("The code returns a value, so it is the body of a native, called as `snippet(1, 2.0, \"three\")`.");
        }
        all.addAll(snippet.assumptions());
        return all;
    }

    /** Runs to the end, or to a limit, and waits for that. */
    public HostRunResult run() {
        return run(event -> {});
    }

    /**
     * As {@link #run()}, and writes the trace.
     *
     * @param lines takes each line of JSON, as a byte string
     */
    public HostRunResult trace(Consumer<String> lines) {
        TraceWriter writer = new TraceWriter(lines, message -> {
            throw new HostFault(HostFault.Kind.LIMIT, message);
        });
        return run(event -> event.sendTo(writer));
    }

    HostRunResult run(Consumer<HostEvent> listener) {
        try {
            return start(new ReplayedEffects(), Set.of(), newExplainer(), listener, () -> {})
                    .join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    RunExplainer newExplainer() {
        return new RunExplainer(checked.snippet() != null);
    }

    /**
     * Runs on a thread of its own, which has room for the deepest calls.
     *
     * @param listener gets each event after the explainer
     * @param poll is called many times a second, and may end the run by throwing
     */
    CompletableFuture<HostRunResult> start(
            ReplayedEffects effects,
            Set<Integer> failingSteps,
            RunExplainer explainer,
            Consumer<HostEvent> listener,
            Runnable poll) {
        return CompletableFuture.supplyAsync(
                () -> {
                    CppInterpreter interpreter = new CppInterpreter(checked, RunEnvironment.of(effects.newWorld()));
                    interpreter.observedBy(new EventRecorder(interpreter, explainer.andThen(listener)));
                    interpreter.observedBy(new FailingSteps(failingSteps, explainer));
                    StringBuilder output = new StringBuilder();
                    interpreter.observedBy(new InterpreterObserver() {
                        @Override
                        public void printed(OutputChannel channel, String bytes) {
                            output.append(bytes);
                        }

                        @Override
                        public void poll() {
                            poll.run();
                        }
                    });

                    HostExit ending = interpreter.run();
                    return new HostRunResult(
                            ending.status(),
                            ByteStrings.toText(output.toString()),
                            explainer.mistakes().all(),
                            HostError.of(ending));
                },
                work -> Quirrel.newThread("host program", work).start());
    }
}
