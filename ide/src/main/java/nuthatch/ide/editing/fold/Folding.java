package nuthatch.ide.editing.fold;

import java.util.List;
import java.util.WeakHashMap;
import javafx.application.Platform;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.util.Subscription;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.vm.analysis.text.FoldingRanges;
import nuthatch.vm.analysis.text.LineRange;

/** The arrows in the gutter, and the commands that do the same. */
public final class Folding implements EditorFeature {
    @Override
    public Subscription install(Editor editor) {
        var blocks = new FoldingRanges(editor.document());
        // An arrow depends on the lines below its own, so an edit can make a drawn one wrong.
        var arrows = new WeakHashMap<Node, Integer>();
        editor.gutter().add(line -> {
            var arrow = new Region();
            arrow.getStyleClass().add(isFolded(editor, line) ? "folded" : "foldable");
            arrow.setVisible(isFolded(editor, line) || blocks.startsAt(line));
            arrow.setOnMousePressed(event -> {
                event.consume();
                editor.area().requestFocus();
                if (isFolded(editor, line)) {
                    editor.unfold(new LineRange(line, line));
                } else if (blocks.startsAt(line)) {
                    editor.fold(List.of(blocks.at(line)));
                }
            });
            arrows.put(arrow, line);
            return arrow;
        });
        var stale = new SimpleBooleanProperty();
        editor.onEdit(edit -> {
            // One key can make many edits.
            if (!stale.get()) {
                stale.set(true);
                Platform.runLater(() -> {
                    stale.set(false);
                    arrows.forEach((arrow, line) -> {
                        if (arrow.getScene() != null && line < editor.document().lineCount()) {
                            arrow.setVisible(isFolded(editor, line) || blocks.startsAt(line));
                        }
                    });
                });
            }
        });
        editor.styling().addLineClass("folded-line", line -> isFolded(editor, line));
        return editor.viewpoint().foldsProperty().subscribe(lines -> {
            if (!lines.equals(editor.foldedLines())) {
                // The file may have changed since these were stored.
                editor.fold(lines.stream()
                        .sorted()
                        .filter(line -> 0 <= line && line < editor.document().lineCount() && blocks.startsAt(line))
                        .map(blocks::at)
                        .toList());
            }
        });
    }

    public static void addActions(Actions actions, EditorTabs tabs) {
        actions.add(
                MainMenu.LINES,
                tabs.action("Fold", Folding::fold).shortcut("Shortcut+Shift+Open Bracket"),
                tabs.action("Unfold", editor -> editor.unfold(editor.selection().lines()))
                        .shortcut("Shortcut+Shift+Close Bracket"),
                tabs.action("Fold All", editor -> editor.fold(new FoldingRanges(editor.document()).outermost())),
                tabs.action(
                        "Unfold All",
                        editor ->
                                editor.unfold(new LineRange(0, editor.document().lineCount() - 1))));
    }

    private static void fold(Editor editor) {
        new FoldingRanges(editor.document())
                .around(
                        editor.selection().caret().line(),
                        line -> editor.linesWith(line).count() == 1)
                .ifPresent(block -> {
                    editor.fold(List.of(block));
                    editor.area().requestFollowCaret();
                });
    }

    private static boolean isFolded(Editor editor, int line) {
        return editor.linesWith(line).count() > 1;
    }
}
