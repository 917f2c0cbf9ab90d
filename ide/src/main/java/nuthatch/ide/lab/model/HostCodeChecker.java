package nuthatch.ide.lab.model;

import java.time.Duration;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectWrapper;
import nuthatch.debugger.lab.HostError;
import nuthatch.debugger.lab.HostProgram;
import nuthatch.debugger.lab.syntax.SourceError;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Tasks;
import nuthatch.vm.analysis.text.Text;
import org.jspecify.annotations.Nullable;

/** Checks the text that the Lab shows, in the background. Only the answer for the latest text counts. */
final class HostCodeChecker {
    /** Exactly one of the two is there. */
    private record Answer(
            @Nullable HostProgram program, @Nullable HostError problem) {}

    private final Tasks tasks;
    private @Nullable HostProgram program;
    private long edition;

    final ReadOnlyObjectWrapper<@Nullable HostError> problem = new ReadOnlyObjectWrapper<>();
    final ReadOnlyObjectWrapper<List<String>> assumptions = new ReadOnlyObjectWrapper<>(List.of());

    HostCodeChecker(Tasks tasks) {
        this.tasks = tasks;
    }

    /** Null while a text is being checked, and if it cannot run. */
    @Nullable
    HostProgram program() {
        return program;
    }

    /** Takes back what was said of the last text. */
    void clear() {
        problem.set(null);
        assumptions.set(List.of());
    }

    void check(Document document, Duration delay, Runnable then) {
        program = null;
        long mine = ++edition;
        tasks.after(delay, () -> {
            if (mine == edition) {
                Text text = document.text();
                Tasks.forget(tasks.inBackground(() -> read(text)).thenAccept(answer -> {
                    if (mine == edition) {
                        program = answer.program();
                        assumptions.set(program == null ? List.of() : program.assumptions());
                        problem.set(answer.problem());
                        then.run();
                    }
                }));
            }
        });
    }

    private static Answer read(Text text) {
        try {
            return new Answer(HostProgram.of(text.withLineFeeds()), null);
        } catch (SourceError error) {
            return new Answer(null, new HostError(error.place(), String.valueOf(error.getMessage())));
        }
    }
}
