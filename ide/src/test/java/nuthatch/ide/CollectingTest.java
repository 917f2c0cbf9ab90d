package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.WeakReference;
import nuthatch.ide.model.document.Document;
import org.junit.jupiter.api.Test;

/** What has been closed is held by no listener or timer. */
class CollectingTest extends DebugWindowFixture {
    /** A run keeps its documents, for Restart. */
    @Test
    void anEditorGoesThoughItsDocumentIsKept() throws IOException {
        open("a.nut", "let a = 1");
        open("b.nut", "let b = 1");
        Document kept = get(() -> editor().document());
        var closed = new WeakReference<>(get(this::editor));

        command("Close Tab");
        type("\n");

        expectCollected(closed);
        assertThat(get(() -> kept.text().toString())).isEqualTo("let b = 1");
    }

    @Test
    void aWindowGoesThoughItsEditorHadTheKeyboard() throws IOException {
        open("a.nut", "let a = 1");
        var closed = new WeakReference<>(workbench);

        restart();
        // The toolkit remembers the window that had the latest key.
        type("\n");

        expectCollected(closed);
    }

    private void expectCollected(WeakReference<?> reference) {
        eventually(() -> {
            System.gc();
            assertThat(reference.get()).isNull();
        });
    }
}
