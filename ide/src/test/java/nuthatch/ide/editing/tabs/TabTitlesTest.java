package nuthatch.ide.editing.tabs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import nuthatch.ide.model.document.Origin;
import org.junit.jupiter.api.Test;

class TabTitlesTest {
    @Test
    void namesakesShowTheNearestFolderThatDiffers() {
        List<Origin> open = List.of(
                file("game/ui/hud.nut"),
                file("demo/ui/hud.nut"),
                file("game/old/hud.nut"),
                file("game/ui/main.nut"),
                new Origin.Untitled("hud.nut"));

        assertThat(open.stream().map(origin -> TabTitles.of(origin, open)))
                .containsExactly("hud.nut · game", "hud.nut · demo", "hud.nut · old", "main.nut", "hud.nut");
    }

    private static Origin file(String path) {
        return new Origin.OnDisk(Path.of(path).toAbsolutePath());
    }
}
