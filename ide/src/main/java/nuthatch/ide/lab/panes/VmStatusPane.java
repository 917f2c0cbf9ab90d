package nuthatch.ide.lab.panes;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextFlow;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.lab.picture.ShownValue;
import nuthatch.debugger.lab.picture.StackPicture;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.shell.layout.Labels;
import org.jspecify.annotations.Nullable;

/** What the VM holds beside its stack: the last error, and the release hooks that have run. A change says so. */
public final class VmStatusPane {
    private static final int RELEASES_SHOWN = 3;

    private VmStatusPane() {}

    public static Node of(ObservableValue<@Nullable Picture> pictures) {
        var view = new VBox();
        view.setId("lab-facts");
        pictures.subscribe((before, now) -> {
            view.getChildren().clear();
            if (now == null) {
                return;
            }
            Picture earlier = before == null || before.step() > now.step() ? now : before;
            lastError(now)
                    .ifPresent(error -> view.getChildren()
                            .add(fact(
                                    "Last error",
                                    error.type().equals("null")
                                            ? "none"
                                            : "`" + error.text().replace("`", "'") + "`",
                                    lastError(earlier)
                                            .filter(old -> !old.equals(error))
                                            .isPresent())));
            List<Picture.Release> releases = now.releases();
            for (int index = Math.max(0, releases.size() - RELEASES_SHOWN); index < releases.size(); index++) {
                Picture.Release release = releases.get(index);
                view.getChildren()
                        .add(fact(
                                "Release hook",
                                "`" + release.hook() + "` ran"
                                        + (release.line() > 0 ? " at line " + release.line() : "") + ", given "
                                        + release.pointer(),
                                index >= earlier.releases().size()));
            }
        });
        return view;
    }

    private static Optional<ShownValue> lastError(Picture picture) {
        return picture.stacks().stream()
                .filter(StackPicture::active)
                .findFirst()
                .map(StackPicture::lastError);
    }

    private static Node fact(String name, String text, boolean isNew) {
        TextFlow words = Views.prose(text);
        HBox.setHgrow(words, Priority.ALWAYS);
        var row = Views.styled(new HBox(Labels.styled(name, "fact-name"), words), "fact");
        if (isNew) {
            row.getChildren().add(Labels.styled("new", "fate"));
            row.getStyleClass().add("fate-new");
        }
        return row;
    }
}
