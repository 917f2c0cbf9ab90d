package nuthatch.ide.lab;

import java.util.function.Consumer;
import nuthatch.ide.action.Actions;
import nuthatch.ide.pick.QuickPick;
import nuthatch.ide.state.UserStorage;
import nuthatch.ide.task.Tasks;
import nuthatch.ide.workspace.FilePicker;
import nuthatch.ide.workspace.Prompts;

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
