package nuthatch.ide.editor;

import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.control.IndexRange;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import nuthatch.ide.text.Line;
import nuthatch.ide.text.Text;
import org.fxmisc.flowless.VirtualFlow;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.ReadOnlyStyledDocumentBuilder;
import org.fxmisc.richtext.model.StyledDocument;
import org.fxmisc.richtext.util.UndoUtils;
import org.fxmisc.wellbehaved.event.EventPattern;
import org.fxmisc.wellbehaved.event.InputMap;
import org.fxmisc.wellbehaved.event.Nodes;

/** A RichTextFX area that never changes or copies its text by itself, but asks its editor's document to. */
final class ForwardingArea extends CodeArea {
    /** Stands in for a carriage return inside a line, at which RichTextFX would break the line. */
    private static final char VISIBLE_CARRIAGE_RETURN = '\u240D';

    private final Editor editor;

    ForwardingArea(Editor editor) {
        this.editor = editor;
        getStyleClass().add("editor");
        setUndoManager(UndoUtils.noOpUndoManager());
        // RichTextFX's overwrite mode gives no sign that it is on, and eats line breaks and halves of characters.
        Nodes.addInputMap(this, InputMap.consume(EventPattern.keyPressed(KeyCode.INSERT)));
    }

    /** Really changes what is shown, and leaves the caret after it. */
    void show(int start, int end, Text text) {
        var shown = new ReadOnlyStyledDocumentBuilder<>(getSegOps(), getInitialParagraphStyle());
        for (Line line : text.lines()) {
            shown.addParagraph(line.content().replace('\r', VISIBLE_CARRIAGE_RETURN), getInitialTextStyle());
        }
        super.replace(start, end, shown.build());
    }

    /** Knows which lines the last layout showed. */
    VirtualFlow<?, ?> flow() {
        return (VirtualFlow<?, ?>) lookup(".virtual-flow");
    }

    @Override
    public void replace(int start, int end, StyledDocument<Collection<String>, String, Collection<String>> text) {
        replaceText(start, end, text.getText());
    }

    @Override
    public void replaceText(int start, int end, String text) {
        moveTo(editor.offset(editor.document().replace(editor.position(start), editor.position(end), text)));
    }

    @Override
    public void moveSelectedText(int target) {
        int start = getSelection().getStart();
        int end = getSelection().getEnd();
        if (target < start) {
            replaceText(target, end, inDocument(start, end) + inDocument(target, start));
            selectRange(target, target + end - start);
        } else if (target > end) {
            replaceText(start, target, inDocument(end, target) + inDocument(start, end));
            selectRange(target - (end - start), target);
        }
    }

    @Override
    public void copy() {
        IndexRange selection = getSelection();
        if (selection.getLength() > 0) {
            Clipboard.getSystemClipboard()
                    .setContent(Map.of(DataFormat.PLAIN_TEXT, inDocument(selection.getStart(), selection.getEnd())));
        }
    }

    @Override
    public void undo() {
        editor.document().undo();
    }

    @Override
    public void redo() {
        editor.document().redo();
    }

    /** Paging looks at the visible lines, and an edit leaves none until the next layout. */
    @Override
    public void nextPage(SelectionPolicy policy) {
        layout();
        super.nextPage(policy);
    }

    @Override
    public void prevPage(SelectionPolicy policy) {
        layout();
        super.prevPage(policy);
    }

    private String inDocument(int start, int end) {
        return editor.document().text(editor.position(start), editor.position(end)).lines().stream()
                .map(Line::content)
                .collect(Collectors.joining("\n"));
    }
}
