package nuthatch.ide.debugging.panes;

import java.util.Collection;
import javafx.beans.value.ObservableValue;
import nuthatch.debugger.session.Moment;
import nuthatch.ide.debugging.console.Console;
import nuthatch.ide.debugging.console.ConsolePane;
import nuthatch.ide.debugging.console.LinkTargets;
import nuthatch.ide.debugging.prompt.Prompt;
import nuthatch.ide.debugging.prompt.PromptLine;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.DebugModel.State;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Dock;
import nuthatch.ide.shell.layout.Panel;
import nuthatch.ide.shell.layout.WindowLayout;

/** The console with its prompt and its links. It comes to the front when a run starts or wants input, and when it is {@code wanted}. */
public final class ConsoleView {
    private ConsoleView() {}

    /** Returns the action that goes to the prompt. */
    public static Action addTo(
            WindowLayout frame,
            Console console,
            DebugModel debugger,
            Workspace workspace,
            Store state,
            ObservableValue<Boolean> wanted) {
        Dock dock = frame.dock();
        var prompt = new Prompt(debugger, console, workspace, state);

        var pane = new ConsolePane(console, new LinkTargets() {
            @Override
            public Collection<String> names() {
                return debugger.files().names();
            }

            @Override
            public void show(String name, int row, int column) {
                debugger.files().locate(name, row, column).ifPresent(workspace::show);
            }

            @Override
            public void show(Moment moment) {
                debugger.seek(history -> history.goTo(moment));
            }
        });
        debugger.focus()
                .subscribe(focus ->
                        pane.showTime(focus == null ? null : debugger.timeline().getValue()));
        Panel panel = pane.panel(frame.later(() -> new PromptLine(prompt).view()), prompt.resetAction());
        Action goToPrompt = dock.add(panel);
        debugger.state().subscribe((before, now) -> {
            if (before == State.IDLE && debugger.timeline().getValue() == null) {
                dock.show(panel);
            }
        });
        wanted.subscribe(now -> {
            if (now) {
                dock.show(panel);
            }
        });
        debugger.wantsInput().subscribe(waits -> {
            if (waits) {
                goToPrompt.run();
            }
        });
        return goToPrompt;
    }
}
