package nuthatch.ide.editing.editor;

import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;

/**
 * Cut, copy and paste, from the document and not the control. With nothing selected they take each caret's whole line.
 * What several carets have copied is pasted a piece at each, if there are as many; and so are as many lines from elsewhere.
 */
final class ClipboardCommands {
    /** @param wholeLines whether each piece is pasted as a line, and not into the middle of one */
    private record Copied(List<String> pieces, boolean wholeLines) {
        String text() {
            return String.join(wholeLines ? "" : "\n", pieces);
        }
    }

    private final Editor editor;
    private Copied last = new Copied(List.of(), false);

    ClipboardCommands(Editor editor) {
        this.editor = editor;
    }

    void copy() {
        boolean lines = takesLines();
        List<String> pieces = editor.selections().stream()
                .map(each -> lines ? whole(editor.linesOf(each)) : each)
                .filter(each -> !each.isEmpty())
                .distinct()
                .sorted(Comparator.comparing(Selection::start))
                .map(each -> editor.document().text(each.start(), each.end()).withLineFeeds())
                // The last line of a text has no line break of its own.
                .map(text -> lines && !text.endsWith("\n") ? text + "\n" : text)
                .toList();
        if (!pieces.isEmpty()) {
            last = new Copied(pieces, lines);
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, last.text()));
        }
    }

    void cut() {
        copy();
        if (takesLines()) {
            editor.onLines(lines -> {
                Selection left = replace(whole(lines), "");
                return each -> left;
            });
        } else {
            editor.atEach(each -> replace(each, ""));
        }
    }

    void paste() {
        String text = Clipboard.getSystemClipboard().getString();
        if (text == null) {
            return;
        }
        boolean ours = text.equals(last.text());
        boolean asLines = ours && last.wholeLines() && takesLines();
        int carets = editor.selections().size();
        List<String> pieces = ours && (asLines || !last.wholeLines())
                ? last.pieces()
                : text.lines().toList();
        Iterator<String> each =
                (carets > 1 && pieces.size() == carets ? pieces : Collections.nCopies(carets, text)).iterator();
        editor.atEach(
                selection -> asLines ? pasteAbove(selection.caret(), each.next()) : replace(selection, each.next()));
    }

    private Selection pasteAbove(Position caret, String lines) {
        var start = new Position(caret.line(), 0);
        int line = editor.document().replace(start, start, lines).line();
        return Selection.at(new Position(line, caret.column()));
    }

    private Selection replace(Selection range, String text) {
        return Selection.at(editor.document().replace(range.start(), range.end(), text));
    }

    private boolean takesLines() {
        return editor.selections().stream().allMatch(Selection::isEmpty);
    }

    private Selection whole(LineRange lines) {
        Document document = editor.document();
        Position end = lines.last() + 1 < document.lineCount()
                ? new Position(lines.last() + 1, 0)
                : document.endOf(lines.last());
        return new Selection(new Position(lines.first(), 0), end);
    }
}
