package nuthatch.ide.editing.format;

import java.util.List;
import java.util.stream.IntStream;
import nuthatch.ide.model.document.Document;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;

/** Gives a document a text that differs from its own only in the blanks within lines. */
final class Respacing {
    private Respacing() {}

    /** It is one step for undo. Marked and folded lines stay so, and the caret stays beside its token. */
    static void apply(Document document, Text text) {
        int[] changed = IntStream.range(0, document.lineCount())
                .filter(line -> !document.line(line).equals(text.lines().get(line)))
                .toArray();
        if (changed.length == 0) {
            return;
        }
        int first = changed[0];
        int last = changed[changed.length - 1];
        Position caret = document.caretProperty().get();
        int column = columnAfter(
                document.line(caret.line()).content(),
                caret.column(),
                text.lines().get(caret.line()).content());
        List<Integer> folds = document.foldsProperty().get();
        String lines = new Text(text.lines().subList(first, last + 1)).withLineFeeds();
        var moved = new Position(caret.line(), column);
        document.asOneStep(() -> document.replace(new Position(first, 0), document.endOf(last), lines, moved));
        document.foldsProperty().set(folds);
    }

    /** After as many other chars than blanks. If blanks were before it, they still are. */
    private static int columnAfter(String before, int column, String after) {
        long left = before.chars().limit(column).filter(each -> !isBlank(each)).count();
        int moved = 0;
        for (; left > 0; moved++) {
            left -= isBlank(after.charAt(moved)) ? 0 : 1;
        }
        boolean afterBlank = column > 0 && isBlank(before.charAt(column - 1));
        while (afterBlank && moved < after.length() && isBlank(after.charAt(moved))) {
            moved++;
        }
        return moved;
    }

    private static boolean isBlank(int character) {
        return character == ' ' || character == '\t';
    }
}
