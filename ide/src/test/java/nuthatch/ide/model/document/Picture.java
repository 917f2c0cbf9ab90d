package nuthatch.ide.model.document;

import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;

/** A document drawn in a string, where {@code |} is the caret, {@code ^} the other end of a selection, and {@code ¶} a line break. */
public record Picture(Document document, Selection selection) {
    public static Picture of(String picture) {
        String text = picture.replace('¶', '\n');
        Position caret = find(text, '|');
        return new Picture(
                new Document(new Origin.Untitled("a.nut"), Text.of(withoutMarks(text))),
                new Selection(text.contains("^") ? find(text, '^') : caret, caret));
    }

    /** Draws the document as it is now, with a selection. */
    public String with(Selection after) {
        var copy = new Document(document.origin(), document.text());
        copy.replace(after.caret(), after.caret(), "|");
        if (!after.isEmpty()) {
            copy.replace(after.anchor(), after.anchor(), "^");
        }
        return copy.text().toString().replace('\n', '¶');
    }

    private static Position find(String text, char mark) {
        return Text.of(withoutMarks(text.substring(0, text.indexOf(mark)))).endFrom(Position.START);
    }

    private static String withoutMarks(String text) {
        return text.replace("|", "").replace("^", "");
    }
}
