package nuthatch.ide.lab.model;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import nuthatch.debugger.lab.HostError;
import nuthatch.debugger.lab.HostProgram;
import nuthatch.debugger.lab.paths.PathChecker;
import nuthatch.debugger.lab.paths.PathReport;
import nuthatch.debugger.lab.syntax.SourceError;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Tasks;
import org.jspecify.annotations.Nullable;

/** Checks the text that the Lab shows, in the background. Only the answer for the latest text counts. */
public final class HostCodeChecker {
    /**
     * What is known of a text without running it.
     *
     * @param program null if it cannot run
     * @param problem why not; null too if it has only functions, and so is not meant to
     * @param paths null if they have not been checked
     * @param whyUnchecked empty unless they should have been
     */
    public record Result(
            @Nullable HostProgram program,
            @Nullable HostError problem,
            @Nullable PathReport paths,
            String whyUnchecked) {
        static final Result NONE = new Result(null, null, null, "");

        /** Whether it is to be checked, and not to be run. */
        public boolean hasOnlyFunctions() {
            return program == null && problem == null && paths != null;
        }

        /** What the Lab supplies for a snippet. */
        public List<String> assumptions() {
            return program == null ? List.of() : program.assumptions();
        }
    }

    private final Tasks tasks;
    private final ReadOnlyObjectWrapper<Result> result = new ReadOnlyObjectWrapper<>(Result.NONE);
    private long edition;
    private boolean current;

    HostCodeChecker(Tasks tasks) {
        this.tasks = tasks;
    }

    /** While the user types, it is that of the text as it was before. */
    public ObservableValue<Result> result() {
        return result.getReadOnlyProperty();
    }

    /** Whether the text is still the one that the result is about. */
    boolean isCurrent() {
        return current;
    }

    /** Takes back what was said of the last text, and what was about to be. */
    void clear() {
        edition++;
        current = false;
        result.set(Result.NONE);
    }

    void check(Document document, boolean withPaths, Duration delay, Runnable then) {
        current = false;
        long mine = ++edition;
        tasks.after(delay, () -> {
            if (mine == edition) {
                var text = document.text();
                Tasks.forget(tasks.inBackground(() -> read(text.withLineFeeds(), withPaths))
                        .thenAccept(answer -> {
                            if (mine == edition) {
                                current = true;
                                result.set(answer);
                                then.run();
                            }
                        }));
            }
        });
    }

    private static Result read(String text, boolean withPaths) {
        HostProgram program = null;
        HostError problem = null;
        try {
            program = withPaths && HostProgram.hasOnlyFunctions(text) ? null : HostProgram.of(text);
        } catch (SourceError error) {
            problem = new HostError(error.place(), String.valueOf(error.getMessage()));
        }
        try {
            return new Result(program, problem, withPaths ? pathsOf(text, program) : null, "");
        } catch (IOException refusal) {
            return new Result(program, problem, null, String.valueOf(refusal.getMessage()));
        }
    }

    private static PathReport pathsOf(String text, @Nullable HostProgram program) throws IOException {
        PathReport report = PathChecker.check(text);
        return program != null && program.isSnippet() ? report.ofFunctionsOnly() : report;
    }
}
