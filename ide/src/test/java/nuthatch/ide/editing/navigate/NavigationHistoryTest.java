package nuthatch.ide.editing.navigate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.IntStream;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.workspace.WorkspaceFixture;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class NavigationHistoryTest extends WorkspaceFixture {
    private final NavigationHistory history = new NavigationHistory(workspace, tasks);

    @BeforeEach
    void moveCaretsAsAnEditorWould() {
        workspace.onShow((document, position) -> document.caretProperty().set(position));
    }

    @Test
    void shortMovesAreOneStopAndStopsFollowEdits() throws IOException {
        Document document = open("a.nut", "a\n".repeat(100));
        IntStream.of(5, 12, 60).forEach(line -> {
            document.caretProperty().set(new Position(line, 0));
            tasks.settle();
        });
        insert(document, 0, 0, "\n");
        document.caretProperty().set(new Position(61, 0));

        assertThat(go(-1)).isEqualTo("a.nut:13");
        assertThat(go(-1)).isEqualTo("a.nut:13");
        assertThat(go(1)).isEqualTo("a.nut:61");
    }

    @Test
    void aJumpIsOneStopAndAClosedFileOpensAgain() throws IOException {
        Document first = open("a.nut", "a");
        workspace.show(new Location(
                new Origin.OnDisk(Files.writeString(folder.resolve("b.nut"), "b\n".repeat(50))), new Position(40, 0)));
        workspace.close(first);
        tasks.settle();

        assertThat(go(-1)).isEqualTo("a.nut:0");
        assertThat(go(1)).isEqualTo("b.nut:40");
    }

    private String go(int direction) {
        history.go(direction);
        tasks.settle();
        Document active = workspace.active().orElseThrow();
        return active.origin().name() + ":" + active.caretProperty().get().line();
    }
}
