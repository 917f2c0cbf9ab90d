package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import nuthatch.ide.editing.editor.Editor;
import org.junit.jupiter.api.Test;

class ClosedTabTest extends DebugWindowFixture {
    /** JavaFX moves the focus only with the next frame. */
    @Test
    void keysThatStillReachItsEditorDoNothing() throws IOException {
        open("a.nut", "one\ntwo");
        Editor closed = get(this::editor);
        command("Close Tab");
        eventually(() -> assertThat(workbench.workspace.documents()).isEmpty());
        run(() -> {
            for (KeyCode key : new KeyCode[] {KeyCode.DOWN, KeyCode.DELETE}) {
                closed.area().fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
            }
        });
        assertThat(get(() -> closed.document().text().toString())).isEqualTo("one\ntwo");
    }
}
