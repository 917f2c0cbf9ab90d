package nuthatch.ide.debugging.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import nuthatch.debugger.local.Launch;
import nuthatch.debugger.local.LocalSession;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.Session;
import nuthatch.ide.debugging.breakpoints.Breakpoint;
import nuthatch.ide.debugging.breakpoints.Breakpoints;
import nuthatch.ide.debugging.console.Console;
import nuthatch.ide.debugging.console.ConsoleLine;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.workspace.WorkspaceFixture;
import org.junit.jupiter.api.AfterEach;

/** A debugger on a real session, with no window. */
public abstract class DebuggerFixture extends WorkspaceFixture {
    protected final Breakpoints breakpoints = new Breakpoints(workspace);
    protected final Console console = new Console(tasks);
    final LocalSession local = new LocalSession();
    protected final DebugModel debugger = new DebugModel(local, workspace, breakpoints, console, tasks);

    @AfterEach
    void closeDebugger() {
        debugger.close();
    }

    /** Opens a script with breakpoints on some lines, counted from 1. */
    protected Document script(String code, int... lines) throws IOException {
        Document document = open("main.nut", code);
        IntStream.of(lines).forEach(line -> breakpoints.put(new Breakpoint(document.origin(), line - 1)));
        return document;
    }

    protected void start(Document document) {
        debugger.start(
                folder,
                Mode.DEBUG,
                buffers -> local.start(
                        new Launch(
                                debugger.files().pathOf(document.origin()).orElseThrow(), List.of(), folder, buffers),
                        Mode.DEBUG));
    }

    protected void debug(String code, int line) throws IOException {
        start(script(code, line));
        expectPauseAt(line);
    }

    /** Lets the script go on, and waits for its next pause. */
    protected void go(Function<Session, CompletableFuture<Void>> command, int line) {
        FrameFocus before = debugger.focus().getValue();
        debugger.go(command);
        tasks.until(() -> assertThat(debugger.focus().getValue()).isNotIn(before, null));
        expectPauseAt(line);
    }

    /** The line counts from 1, in the editor's text. */
    protected void expectPauseAt(int line) {
        tasks.until(() -> assertThat(
                        debugger.files().locate(debugger.focus().getValue().frame()))
                .map(place -> place.position().line() + 1)
                .contains(line));
    }

    protected void expectOutput(String... lines) {
        tasks.until(() ->
                assertThat(console.lines().stream().map(ConsoleLine::text)).containsSequence(lines));
    }
}
