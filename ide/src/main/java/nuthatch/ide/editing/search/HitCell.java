package nuthatch.ide.editing.search;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.layout.RowCell;
import nuthatch.vm.analysis.text.Position;

/** Draws a match in its line and, while there is a replacement, what it would become. */
final class HitCell extends RowCell<HitCell.Hit> {
    private static final int CHARS_BEFORE = 50;
    private static final int CHARS_SHOWN = 160;

    /** A row of the results. */
    record Hit(FolderSearch.Found in, Match match, String file) {}

    private final Supplier<Template> template;

    HitCell(Supplier<Template> template, Consumer<Hit> goTo) {
        this.template = template;
        onClick(goTo);
    }

    @Override
    protected Node render(Hit hit) {
        Position start = hit.match().start();
        String line = hit.in().text().lines().get(start.line()).content();
        int end = hit.match().end().line() == start.line() ? hit.match().end().column() : line.length();
        String before = (start.column() > CHARS_BEFORE ? "…" : "")
                + line.substring(Math.max(0, start.column() - CHARS_BEFORE), start.column())
                        .stripLeading();
        String becomes = replacement(hit.match());
        var code = new HBox(
                piece(before, "around"),
                piece(line.substring(start.column(), end), becomes.isEmpty() ? "found" : "removed"),
                piece(becomes, "added"));
        Label after = piece(line.substring(end), "around");
        after.setMinWidth(0);
        code.getChildren().add(after);
        code.getStyleClass().add("preview");

        Label place = Labels.styled(hit.file() + ":" + (start.line() + 1), "hit-place");
        place.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        setAccessibleText(place.getText() + " " + before
                + hit.match().groups().group().lines().findFirst().orElse(""));
        var row = new HBox(place, code);
        row.getStyleClass().add("place");
        return row;
    }

    private String replacement(Match match) {
        try {
            return template.get().expand(match);
        } catch (SearchException toldOnReplacing) {
            return "";
        }
    }

    private static Label piece(String text, String styleClass) {
        Label label = Labels.styled(
                text.substring(0, Math.min(text.length(), CHARS_SHOWN))
                        .replace('\t', ' ')
                        .replace('\n', '↵'),
                styleClass);
        label.setMinWidth(USE_PREF_SIZE);
        return label;
    }
}
