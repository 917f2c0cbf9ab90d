package nuthatch.ide.editing.changes;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.WeakHashMap;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.util.Subscription;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.model.git.Baseline;
import nuthatch.ide.model.git.Hunk;
import nuthatch.ide.model.git.LineChanges;
import org.jspecify.annotations.Nullable;

/** The gutter's last lane: a bar beside added and changed lines, and a wedge where lines were deleted. */
final class ChangeLane {
    /** It takes no room, but lies over the edge of the lane before it, so the text does not move when Git answers. */
    private static final Insets OVER_EDGE = new Insets(0, 0, 0, -7);

    private final Editor editor;
    private final LineChanges changes;

    /** They are restyled in place, since to draw the whole gutter again would cost more than the key that has led to it. */
    private final Set<Node> marks = Collections.newSetFromMap(new WeakHashMap<>());

    ChangeLane(Editor editor, LineChanges changes) {
        this.editor = editor;
        this.changes = changes;
    }

    Subscription install() {
        editor.gutter().add(this::markFor);
        return Subscription.combine(
                changes.baseline()
                        .map(Baseline.Committed.class::isInstance)
                        .subscribe((before, now) -> editor.gutter().refresh()),
                changes.hunks().subscribe((before, now) -> marks.forEach(this::style)));
    }

    private @Nullable Node markFor(int line) {
        if (changes.baseline().getValue() instanceof Baseline.Absent) {
            return null;
        }
        var mark = new Region();
        mark.setUserData(line);
        mark.managedProperty().bind(mark.visibleProperty());
        HBox.setMargin(mark, OVER_EDGE);
        mark.setOnMousePressed(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                event.consume();
                editor.area().requestFocus();
                new ChangeCommands(editor, changes).showAt(line);
            }
        });
        style(mark);
        marks.add(mark);
        return mark;
    }

    private void style(Node mark) {
        List<String> classes = changes.at((Integer) mark.getUserData())
                .map(hunk -> List.of("change", styleOf(hunk)))
                .orElse(List.of());
        mark.setVisible(!classes.isEmpty());
        if (!classes.equals(mark.getStyleClass())) {
            mark.getStyleClass().setAll(classes);
        }
    }

    private static String styleOf(Hunk hunk) {
        return hunk.end() == 0 ? "deleted-above" : hunk.kind().name().toLowerCase(Locale.ROOT);
    }
}
