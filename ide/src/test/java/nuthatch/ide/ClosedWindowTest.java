package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.WeakReference;
import javafx.scene.Parent;
import nuthatch.ide.debugging.console.Channel;
import org.junit.jupiter.api.Test;

class ClosedWindowTest extends DebugWindowFixture {
    /** The end of a session lays the console out, and comes only after the window has closed. */
    @Test
    void aRowThatIsMadeLateStillFindsItsColours() throws IOException {
        debugTo("println(1)\nprintln(2)", 2);
        expectOutput("1");
        Parent console = get(() -> (Parent) stage.getScene().lookup("#console"));
        run(() -> {
            stage.hide();
            workbench.console.appendLine(Channel.LOG, "late");
        });
        eventually(() -> {
            console.layout();
            assertThat(console.lookupAll(".channel-log")).isNotEmpty();
        });
        assertThat(faults).isEmpty();
    }

    @Test
    void itIsCollectedThoughItsEditorHadTheKeyboard() throws IOException {
        open("a.nut", "let a = 1");
        var closed = new WeakReference<>(workbench);

        restart();
        // The toolkit remembers the window that had the latest key.
        type("\n");

        expectCollected(closed);
    }
}
