package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import nuthatch.debugger.local.Debuggee;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.session.Mode;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.task.WindowTasks;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.stdlib.World;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What becomes of an unexpected exception, wherever it is thrown. */
class FaultsTest extends DebugWindowFixture {
    private final Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();

    @AfterEach
    void restoreHandler() {
        Thread.setDefaultUncaughtExceptionHandler(usual);
    }

    @Test
    void aFaultOnAnyThreadIsLoggedAndShownAndTheWorkGoesOn() throws IOException {
        Path file = open("main.nut", "");
        type("println(6 * 7)");
        Thread.setDefaultUncaughtExceptionHandler(workbench.faults);
        run(() -> Thread.currentThread().setUncaughtExceptionHandler(null));

        expectReport(new IllegalStateException("window"), fault -> Platform.runLater(() -> raise(fault)));
        expectReport(
                new ArithmeticException("background"),
                fault -> Tasks.forget(new WindowTasks().inBackground(Executors.callable(() -> raise(fault)))));
        expectReport(new NullPointerException("run"), this::startFaultyRun);
        expectReport(new LinkageError("run"), this::startFaultyRun);
        expectReport(
                new AssertionError("request"),
                fault -> run(() -> workbench.debugger.tell(
                        session -> workbench.session.keepFinishedRuns().thenRun(() -> raise(fault)))));

        press(KeyCode.F5);
        expectOutput("42", "main.nut has finished.");
        press(KeyCode.SHORTCUT, KeyCode.S);
        eventually(() -> assertThat(file).hasContent("println(6 * 7)"));
    }

    private void expectReport(Throwable fault, Consumer<Throwable> plant) {
        Path log = folders.state().resolve("nuthatch.log");
        plant.accept(fault);
        eventually(() -> assertThat(texts("#notices"))
                .anyMatch(text -> text.contains(fault.getClass().getSimpleName()) && text.contains(log.toString())));
        assertThat(log).content().contains(fault.toString(), "at " + FaultsTest.class.getName());
    }

    private void startFaultyRun(Throwable fault) {
        run(() -> workbench.debugger.start(
                folder,
                Mode.DEBUG,
                buffers -> workbench.session.start(new Faulty(folder, buffers, fault), Mode.DEBUG)));
    }

    private static void raise(Throwable fault) {
        if (fault instanceof Error error) {
            throw error;
        }
        throw (RuntimeException) fault;
    }

    private record Faulty(Path workingFolder, Map<Path, EditorBuffer> buffers, Throwable fault) implements Debuggee {
        @Override
        public Execution open(World world, Output output, SourceReader reader) {
            raise(fault);
            throw new AssertionError("not reached");
        }
    }
}
