package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.WeakReference;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.model.document.Document;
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

    /** A run keeps its documents, for Restart. */
    @Test
    void itsEditorIsCollectedThoughTheDocumentIsKept() throws IOException {
        open("a.nut", "let a = 1");
        open("b.nut", "let b = 1");
        Document kept = get(() -> editor().document());
        var closed = new WeakReference<>(get(this::editor));

        command("Close Tab");
        type("\n");

        expectCollected(closed);
        assertThat(get(() -> kept.text().toString())).isEqualTo("let b = 1");
    }
}
