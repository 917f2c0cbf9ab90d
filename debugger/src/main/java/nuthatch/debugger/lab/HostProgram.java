package nuthatch.debugger.lab;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import nuthatch.debugger.lab.catalogue.Channel;
import nuthatch.debugger.lab.ledger.Wording;
import nuthatch.debugger.lab.machine.Ending;
import nuthatch.debugger.lab.machine.Observer;
import nuthatch.debugger.lab.machine.Surroundings;
import nuthatch.debugger.lab.syntax.Place;
import nuthatch.debugger.lab.syntax.SourceError;
import nuthatch.debugger.lab.typing.Checked;
import nuthatch.debugger.lab.typing.Checker;
import nuthatch.debugger.lab.typing.Subject;
import nuthatch.vm.Quirrel;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;

/** A C++ host program, or a bare run of statements, that has been checked. It can be run any number of times. */
public final class HostProgram {
    private static final int MOST_BYTES = 1 << 20;

    final Checked checked;

    private HostProgram(Checked checked) {
        this.checked = checked;
    }

    /**
     * Checks a program, and runs none of it.
     *
     * @throws SourceError if it is not valid C++, or not in the subset
     */
    public static HostProgram of(String text) {
        return of(Source.ofFile("", text.getBytes(StandardCharsets.UTF_8)));
    }

    /** As {@link #of(String)}, for a file's bytes. */
    public static HostProgram of(Source source) {
        Place start = new Place(1, 1);
        if (source.isUtf16()) {
            throw new SourceError(start, "The text is in UTF-16; save the file as UTF-8.");
        } else if (source.code().length() > MOST_BYTES) {
            throw new SourceError(start, "A host program can have at most " + (MOST_BYTES >> 20) + " MB.");
        }
        return new HostProgram(Checker.check(source.code()));
    }

    /** The lines at which a breakpoint can stop. */
    public Set<Integer> stoppingLines() {
        return checked.stoppingLines();
    }

    /** For a snippet, a sentence about each thing that the Lab supplies. */
    public List<String> assumptions() {
        Checked.Snippet snippet = checked.snippet();
        if (snippet == null || snippet.opensItsOwn()) {
            return snippet == null ? List.of() : snippet.assumptions();
        }
        List<String> all = new ArrayList<>();
        all.add(
                snippet.subjects().isEmpty()
                        ? "There is no `main`, so `v` is an open VM, whose root table has a script function `foo(a, b, c)`."
                        : "Nothing calls "
                                + Wording.some(snippet.subjects().stream()
                                        .map(subject -> "`" + subject.routine().name() + "`")
                                        .toList())
                                + ", so the Lab does, with values that it makes up: first with all going well, and then with each tested lookup or call failing. To choose the values, write a call under the code, where `v` is an open VM.");
        if (snippet.subjects().stream().anyMatch(Subject::isNative)) {
            all.add(
                    "`SQInteger f(HSQUIRRELVM)` is called as a native. The VM drops a native's frame when it returns, so it can leak references, but no slots.");
        }
        if (snippet.isNative()) {
            all.add("The code returns a value, so it is the body of a native, called as `snippet(1, 2.0, \"three\")`.");
        }
        all.addAll(snippet.assumptions());
        return all;
    }

    /** Runs to the end, or to a limit, and waits for that. */
    public Outcome run() {
        return run(account -> {});
    }

    /**
     * As {@link #run()}, and writes the trace.
     *
     * @param lines takes each line of JSON, as a byte string
     */
    public Outcome trace(Consumer<String> lines) {
        return run(account -> account.machine.observedBy(new Trace(lines, account.machine::callbacks)));
    }

    Outcome run(Consumer<Account> preparation) {
        try {
            return start(new Recording(), preparation).join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    /** Runs on a thread of its own, which has room for the deepest calls. */
    CompletableFuture<Outcome> start(Recording recording, Consumer<Account> preparation) {
        return CompletableFuture.supplyAsync(
                () -> {
                    Account account = new Account(checked, Surroundings.of(recording.newWorld()));
                    StringBuilder output = new StringBuilder();
                    account.machine.observedBy(new Observer() {
                        @Override
                        public void printed(Channel channel, String bytes) {
                            output.append(bytes);
                        }
                    });
                    preparation.accept(account);
                    Ending ending = account.machine.run();
                    return new Outcome(
                            ending.status(),
                            ByteStrings.toText(output.toString()),
                            account.mistakes.all(),
                            Problem.of(ending));
                },
                work -> Quirrel.newThread("host program", work).start());
    }
}
