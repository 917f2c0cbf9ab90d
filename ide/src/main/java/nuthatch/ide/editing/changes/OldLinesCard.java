package nuthatch.ide.editing.changes;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import nuthatch.ide.model.git.Hunk;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.KeyNames;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.Phrases;
import nuthatch.ide.shell.layout.Stylesheets;

/** Shows what the last commit has in the place of a change. */
final class OldLinesCard {
    private static final int MOST_LINES = 20;
    private static final int MOST_COLUMNS = 200;

    private OldLinesCard() {}

    /** @param place where the keys that it names would be pressed */
    static Node of(Hunk hunk, List<Hunk> all, Node place, Runnable revert) {
        Button button = new Action(KeyNames.in(place, "Revert  (Shift+Alt+Z)"), revert).button();
        button.setFocusTraversable(false);
        String heading = "Change %d of %d: %s".formatted(all.indexOf(hunk) + 1, all.size(), summary(hunk));
        var card = new VBox(new HBox(Labels.whole(heading, "remark"), Labels.spring(), button));
        if (!hunk.old().isEmpty()) {
            card.getChildren().add(oldLines(hunk.old()));
        }
        card.getStyleClass().add("old-lines");
        card.getStylesheets().add(Stylesheets.of(OldLinesCard.class, "changes.css"));
        return card;
    }

    private static String summary(Hunk hunk) {
        String now = Phrases.count(hunk.end() - hunk.start(), "line");
        String old = Phrases.count(hunk.old().size(), "line");
        return switch (hunk.kind()) {
            case ADDED -> now + " added";
            case CHANGED -> now + " in place of";
            case DELETED -> old + " deleted";
        };
    }

    private static Label oldLines(List<String> lines) {
        String text = lines.stream()
                .limit(MOST_LINES)
                .map(line -> line.length() > MOST_COLUMNS ? line.substring(0, MOST_COLUMNS) + "…" : line)
                .map(line -> line.replace("\t", "    "))
                .collect(Collectors.joining("\n"));
        int more = lines.size() - MOST_LINES;
        return Labels.styled(more > 0 ? text + "\n… and " + Phrases.count(more, "more line") : text, "old");
    }
}
