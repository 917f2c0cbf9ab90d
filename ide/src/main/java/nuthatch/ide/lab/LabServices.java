package nuthatch.ide.lab;

import java.util.function.Consumer;
import nuthatch.ide.model.state.UserStorage;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.FilePicker;
import nuthatch.ide.model.workspace.Prompts;
import nuthatch.ide.shell.action.Actions;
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
        Consumer<Actions> commonActions) {}
