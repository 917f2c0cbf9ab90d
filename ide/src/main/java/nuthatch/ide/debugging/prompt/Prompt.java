package nuthatch.ide.debugging.prompt;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.KnownName;
import nuthatch.debugger.session.PartialName;
import nuthatch.debugger.session.Session;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.console.Channel;
import nuthatch.ide.debugging.console.Console;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.DebugModel.State;
import nuthatch.ide.debugging.session.FrameFocus;
import nuthatch.ide.debugging.variables.VariableTree;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;

/** Sends what is typed to wherever it belongs just now. */
public final class Prompt {
    final DebugModel debugger;
    final PromptHistory history;
    private final Console console;
    private final Workspace workspace;

    public Prompt(DebugModel debugger, Console console, Workspace workspace, Store state) {
        this.debugger = debugger;
        this.console = console;
        this.workspace = workspace;
        history = new PromptHistory(state);
        workspace.folderProperty().subscribe(folder -> resetRepl());
    }

    public Action resetAction() {
        return new Action("Reset REPL", () -> {
                    resetRepl();
                    console.appendLine(Channel.NOTICE, "The REPL has forgotten its variables.");
                })
                .icon(Icon.RESTART)
                .enabledWhen(debugger.is(State.IDLE));
    }

    boolean feedsScript() {
        State state = debugger.state().getValue();
        return state == State.RUNNING || state == State.DEBUGGING;
    }

    /** A script's input may be a secret, so only code goes into the history. */
    void submit(String text) {
        if (feedsScript()) {
            console.append(Channel.TYPED, text + "\n");
            debugger.input(text + "\n");
        } else if (!text.isBlank()) {
            history.add(text);
            console.appendLine(Channel.TYPED, "› " + text.replace("\n", "\n  "));
            Tasks.forget(debugger.change((session, frame) -> session.evaluate(text, frame))
                    .thenAccept(answer -> answer.given()
                            .ifPresentOrElse(this::show, () -> console.appendLine(Channel.ERROR, answer.refusal()))));
        }
    }

    private void show(DebugVariable result) {
        if (result.children() == 0) {
            console.appendLine(Channel.RESULT, result.value());
        } else {
            ResultTree.append(console, VariableTree.ofResult(debugger, result));
        }
    }

    /** None if what stands before the name cannot be evaluated. */
    CompletableFuture<List<KnownName>> completions(PartialName partial) {
        FrameFocus focus = debugger.focus().getValue();
        int frame = focus == null ? Session.CURRENT_FRAME : focus.frame().id();
        return debugger.ask(session -> partial.completions(session, frame))
                .thenApply(answer -> answer.given().orElse(List.of()));
    }

    private void resetRepl() {
        Path folder = requireNonNullElse(workspace.folderProperty().getValue(), Path.of(""));
        debugger.resetRepl(folder);
    }
}
