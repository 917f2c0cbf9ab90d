package nuthatch.ide.lab.model;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import nuthatch.debugger.local.LocalSession;
import nuthatch.debugger.session.Mode;
import nuthatch.ide.debugging.breakpoints.Breakpoints;
import nuthatch.ide.debugging.console.Console;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.FilePicker;
import nuthatch.ide.model.workspace.Prompts;
import nuthatch.ide.model.workspace.Workspace;

/**
 * The ordinary debugger, for the scripts that a host program compiles. It has a workspace and a console of its own, so
 * that the Lab disturbs neither the user's tabs nor a script that they are debugging.
 */
public final class ScriptDebugger implements AutoCloseable {
    private static final int MOST_FRAMES = 400;
    private static final int MOST_TEXTS = 20;

    private final Workspace workspace;
    private final LocalSession session = new LocalSession();
    private final DebugModel debugger;

    public ScriptDebugger(Tasks tasks, Prompts prompts, FilePicker picker) {
        workspace = new Workspace(tasks, prompts, picker);
        debugger = new DebugModel(session, workspace, new Breakpoints(workspace), new Console(tasks), tasks);
        // Every run compiles its scripts anew, so only the texts of the latest few can still be wanted.
        workspace.watch(
                opened -> {
                    if (workspace.documents().size() > MOST_TEXTS) {
                        workspace.close(workspace.documents().get(0));
                    }
                },
                closed -> {});
        // While a native of the host is paused, the script that called it stays in sight.
        debugger.focus().subscribe((before, now) -> {
            if (now != null
                    && now.stop().inHost()
                    && (before == null || !before.stop().equals(now.stop()))) {
                select(0);
            }
        });
    }

    /** For a host that starts its own runs. It must start exactly one, with debugging. */
    void startBy(Consumer<LocalSession> host) {
        debugger.start(Path.of("").toAbsolutePath(), Mode.DEBUG, buffers -> host.accept(session));
    }

    public DebugModel debugger() {
        return debugger;
    }

    /** The text of the frame that has the focus, if that is a script's. */
    public Optional<Document> focused() {
        return Optional.ofNullable(debugger.focus().getValue())
                .flatMap(focus -> debugger.files().locate(focus.frame()))
                .flatMap(place -> workspace.find(place.origin()));
    }

    /** Gives the focus to one of the scripts' frames, counted from the innermost of them. */
    public void select(int ordinal) {
        debugger.look(
                (session, focus) -> session.frames(focus.thread(), 0, MOST_FRAMES),
                page -> IntStream.range(0, page.items().size())
                        .filter(level -> page.items().get(level).source() != null)
                        .skip(ordinal)
                        .findFirst()
                        .ifPresent(level -> debugger.select(
                                requireNonNull(debugger.focus().getValue()).thread(), level)));
    }

    @Override
    public void close() {
        debugger.close();
    }
}
