package nuthatch.ide.lab;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.ide.model.state.UserStorage;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.FilePicker;
import nuthatch.ide.model.workspace.Prompts;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.Keymap;
import nuthatch.ide.shell.pick.QuickPick;

/**
 * What the Lab needs of the rest of the window.
 *
 * @param commonActions adds those that work in the Lab as they do outside it, such as the themes
 */
public record LabServices(
        UserStorage userData,
        Tasks tasks,
        Prompts prompts,
        FilePicker picker,
        QuickPick picks,
        Keymap keymap,
        Consumer<Actions> commonActions) {

    /** Waits for a disk in the background. If that fails, it tells the user why under a heading, and does no more. */
    <T> void onDisk(String heading, Callable<T> work, Consumer<T> then) {
        Tasks.forget(tasks.inBackground(work).handle((done, failure) -> {
            if (failure == null) {
                then.accept(done);
            } else if ((failure instanceof CompletionException ? failure.getCause() : failure)
                    instanceof IOException cause) {
                prompts.tellFailure(heading, IoErrorMessages.of(cause));
            } else {
                throw new CompletionException(failure);
            }
            return done;
        }));
    }
}
