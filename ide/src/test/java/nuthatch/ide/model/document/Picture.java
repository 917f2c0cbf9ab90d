package nuthatch.ide.model.document;

import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;

/**
 * A document drawn in a string, where {@code |} is a caret, {@code ^} the other end of a selection, and {@code ¶} a line
 * break. The last {@code ^} belongs to the last {@code |}, and so on.
 */
public record Picture(Document document, List<Selection> selections) {
    public static Picture of(String picture) {
        String text = picture.replace('¶', '\n');
        List<Position> carets = find(text, '|');
        List<Position> anchors = find(text, '^');
        int bare = carets.size() - anchors.size();
        return new Picture(
                new Document(new Origin.Untitled("a.nut"), Text.of(withoutMarks(text))),
                IntStream.range(0, carets.size())
                        .mapToObj(index -> new Selection(
                                index < bare ? carets.get(index) : anchors.get(index - bare), carets.get(index)))
                        .toList());
    }

    /** The last one. */
    public Selection selection() {
        return selections.get(selections.size() - 1);
    }

    /** Draws the document as it is now, with a selection. */
    public String with(Selection after) {
        return with(List.of(after));
    }

    public String with(List<Selection> after) {
        var marks = new TreeMap<Position, String>(Comparator.reverseOrder());
        after.forEach(each -> marks.merge(each.caret(), "|", String::concat));
        after.stream().filter(each -> !each.isEmpty()).forEach(each -> marks.merge(each.anchor(), "^", String::concat));
        var copy = new Document(document.origin(), document.text());
        marks.forEach((position, mark) -> copy.replace(position, position, mark));
        return copy.text().toString().replace('\n', '¶');
    }

    private static List<Position> find(String text, char mark) {
        return IntStream.range(0, text.length())
                .filter(index -> text.charAt(index) == mark)
                .mapToObj(
                        index -> Text.of(withoutMarks(text.substring(0, index))).endFrom(Position.START))
                .toList();
    }

    private static String withoutMarks(String text) {
        return text.replace("|", "").replace("^", "");
    }
}
