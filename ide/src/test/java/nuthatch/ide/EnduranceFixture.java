package nuthatch.ide;

import java.io.PrintStream;
import nuthatch.ide.debugging.session.DebugModel;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/**
 * For long runs of the window. An exception on any thread fails the test, and so does one that is only printed, as
 * JavaFX does with those of its renderer.
 */
abstract class EnduranceFixture extends DebugWindowFixture {
    private final Thread.UncaughtExceptionHandler usualHandler = Thread.getDefaultUncaughtExceptionHandler();
    private final PrintStream usualErrors = System.err;

    @BeforeEach
    void watchEveryThread() {
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> faults.add(fault));
        System.setErr(new PrintStream(usualErrors, true) {
            @Override
            public void println(Object line) {
                if (line instanceof Throwable fault) {
                    faults.add(fault);
                }
                super.println(line);
            }
        });
    }

    @AfterEach
    void stopWatching() {
        System.setErr(usualErrors);
        Thread.setDefaultUncaughtExceptionHandler(usualHandler);
    }

    DebugModel.State state() {
        return workbench.debugger.state().getValue();
    }
}
