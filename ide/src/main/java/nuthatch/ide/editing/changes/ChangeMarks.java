package nuthatch.ide.editing.changes;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.util.Subscription;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.git.Baseline;
import nuthatch.ide.model.git.Hunk;
import nuthatch.ide.model.git.LineChanges;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import org.jspecify.annotations.Nullable;

/** The gutter's last lane: a bar beside added and changed lines, and a wedge where lines were deleted. */
public final class ChangeMarks implements EditorFeature {
    private static final String LANE = "change";

    /** The lane lies over the edge of the one before it, so the text does not move when Git answers. */
    private static final Insets NO_WIDTH = new Insets(0, 0, 0, -7);

    private final Tasks tasks;
    private final Map<Document, LineChanges> changes = new HashMap<>();

    public ChangeMarks(Workspace workspace, Tasks tasks) {
        this.tasks = tasks;
        workspace.watch(opened -> {}, changes::remove);
    }

    @Override
    public Subscription install(Editor editor) {
        LineChanges ofDocument =
                changes.computeIfAbsent(editor.document(), document -> new LineChanges(document, tasks));
        Tasks.forget(ofDocument.catchUp());
        editor.gutter().add(line -> markFor(line, editor, ofDocument));
        return Subscription.combine(
                ofDocument
                        .baseline()
                        .map(Baseline.Committed.class::isInstance)
                        .subscribe((before, now) -> editor.gutter().refresh()),
                // To draw the whole gutter again would cost more than the key that has led here.
                ofDocument
                        .hunks()
                        .subscribe((before, now) ->
                                editor.area().lookupAll("." + LANE).forEach(mark -> style(mark, ofDocument))));
    }

    /** Looks for commits and checkouts. */
    public CompletableFuture<?> catchUp() {
        return CompletableFuture.allOf(
                changes.values().stream().map(LineChanges::catchUp).toArray(CompletableFuture<?>[]::new));
    }

    public void addActions(Actions actions, EditorTabs tabs) {
        Action next = tabs.action("Next Change", editor -> commands(editor).step(1));
        Action previous =
                tabs.action("Previous Change", editor -> commands(editor).step(-1));
        Action show = tabs.action("Show Change", editor -> commands(editor).showAtCaret());
        Action revert = tabs.action("Revert Change", editor -> commands(editor).revertAtCaret());
        actions.add(MainMenu.GO, next.shortcut("Alt+F3"), previous.shortcut("Shift+Alt+F3"));
        actions.add(MainMenu.LINES, show.shortcut("Shift+Alt+D"), revert.shortcut("Shift+Alt+Z"));
    }

    private ChangeCommands commands(Editor editor) {
        return new ChangeCommands(editor, requireNonNull(changes.get(editor.document())));
    }

    private @Nullable Node markFor(int line, Editor editor, LineChanges ofDocument) {
        if (ofDocument.baseline().getValue() instanceof Baseline.Absent) {
            return null;
        }
        var mark = new Region();
        mark.setUserData(line);
        HBox.setMargin(mark, NO_WIDTH);
        style(mark, ofDocument);
        mark.setOnMousePressed(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                event.consume();
                editor.area().requestFocus();
                commands(editor).showAt(line);
            }
        });
        return mark;
    }

    private static void style(Node mark, LineChanges ofDocument) {
        String kind = ofDocument
                .at((Integer) mark.getUserData())
                .map(ChangeMarks::styleOf)
                .orElse("unchanged");
        if (!mark.getStyleClass().contains(kind)) {
            mark.getStyleClass().setAll(LANE, kind);
            mark.setVisible(!kind.equals("unchanged"));
        }
    }

    private static String styleOf(Hunk hunk) {
        return hunk.end() == 0 ? "deleted-above" : hunk.kind().name().toLowerCase(Locale.ROOT);
    }
}
