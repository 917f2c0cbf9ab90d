package nuthatch.ide.editing.editor;

import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;

/** Cut, copy and paste, from the document and not the control. With no selection they take the caret's whole line. */
final class ClipboardCommands {
    private final Editor editor;
    /** What was last copied without a selection. It is pasted as a line, and not into the middle of one. */
    private String copiedLine = "";

    ClipboardCommands(Editor editor) {
        this.editor = editor;
    }

    void copy() {
        Selection taken = taken();
        String text = editor.document().text(taken.start(), taken.end()).withLineFeeds();
        copiedLine = editor.selection().isEmpty() ? text : "";
        if (!text.isEmpty()) {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
        }
    }

    void cut() {
        copy();
        Selection taken = taken();
        editor.select(Selection.at(editor.document().replace(taken.start(), taken.end(), "")));
    }

    void paste() {
        String text = Clipboard.getSystemClipboard().getString();
        Selection selection = editor.selection();
        if (selection.isEmpty() && copiedLine.endsWith("\n") && copiedLine.equals(text)) {
            var start = new Position(selection.caret().line(), 0);
            int line = editor.document().replace(start, start, text).line();
            editor.select(Selection.at(new Position(line, selection.caret().column())));
        } else if (text != null) {
            editor.select(Selection.at(editor.document().replace(selection.start(), selection.end(), text)));
        }
    }

    private Selection taken() {
        if (!editor.selection().isEmpty()) {
            return editor.selection();
        }
        LineRange lines = editor.selectedLines();
        Document document = editor.document();
        Position end = lines.last() + 1 < document.lineCount()
                ? new Position(lines.last() + 1, 0)
                : document.endOf(lines.last());
        return new Selection(new Position(lines.first(), 0), end);
    }
}
