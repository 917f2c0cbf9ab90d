package nuthatch.ide.editing.editor;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import javafx.event.EventDispatcher;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.InputMethodTextRun;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.TextFlow;
import nuthatch.ide.model.text.Selection;
import nuthatch.ide.shell.action.Keyboard;
import nuthatch.ide.shell.layout.Lazy;
import org.fxmisc.flowless.VirtualFlow;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.ReadOnlyStyledDocumentBuilder;
import org.fxmisc.richtext.model.StyledDocument;
import org.fxmisc.richtext.util.UndoUtils;
import org.fxmisc.wellbehaved.event.EventPattern;
import org.fxmisc.wellbehaved.event.InputMap;
import org.fxmisc.wellbehaved.event.Nodes;
import org.jspecify.annotations.Nullable;

/** A RichTextFX area that never changes or copies its text by itself, but asks its editor's document to. */
final class ForwardingArea extends CodeArea {
    /** Stands in for a carriage return inside a line, at which RichTextFX would break the line. */
    private static final char VISIBLE_CARRIAGE_RETURN = '\u240D';

    private final Editor editor;
    private final ClipboardCommands clipping;
    private final Lazy<ScreenReaderText> spoken;
    private final Composition composition = new Composition(this);

    // RichTextFX has no getter for this. Its own methods for the lines in sight are no substitute, since they force a
    // layout.
    private final VirtualFlow<?, ?> flow = (VirtualFlow<?, ?>) lookup(".virtual-flow");

    private final List<Runnable> layoutListeners = new CopyOnWriteArrayList<>();

    ForwardingArea(Editor editor) {
        this.editor = editor;
        this.clipping = new ClipboardCommands(editor);
        spoken = new Lazy<>(() -> new ScreenReaderText(editor, this));
        setAccessibleRole(AccessibleRole.TEXT_AREA);
        getStyleClass().add("editor");
        setUndoManager(UndoUtils.noOpUndoManager());
        // RichTextFX's overwrite mode gives no sign that it is on, and eats line breaks and halves of characters.
        Nodes.addInputMap(this, InputMap.consume(EventPattern.keyPressed(KeyCode.INSERT)));
        setOnInputMethodTextChanged(this::compose);
        EventDispatcher usual = getEventDispatcher();
        setEventDispatcher((event, rest) -> usual.dispatchEvent(
                event instanceof KeyEvent key ? Keyboard.current().inEditor(key) : event, rest));
    }

    /**
     * Also blocks further events. The area keeps the focus until the next frame, and RichTextFX would throw at a key
     * before that.
     */
    @Override
    public void dispose() {
        setEventDispatcher((event, rest) -> event);
        super.dispose();
    }

    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return ScreenReaderText.ATTRIBUTES.contains(attribute)
                ? spoken.get().query(attribute, parameters)
                : super.queryAccessibleAttribute(attribute, parameters);
    }

    @Override
    public void executeAccessibleAction(AccessibleAction action, Object... parameters) {
        switch (action) {
            case SET_TEXT -> spoken.get().setText((String) parameters[0]);
            case SET_TEXT_SELECTION -> spoken.get().select((Integer) parameters[0], (Integer) parameters[1]);
            case SHOW_TEXT_RANGE -> spoken.get().show((Integer) parameters[0]);
            default -> super.executeAccessibleAction(action, parameters);
        }
    }

    /** Only what an input method commits is an edit. RichTextFX would put each stage of the composition into the text. */
    private void compose(InputMethodEvent event) {
        if (!event.getCommitted().isEmpty()) {
            editor.atEach(
                    each -> Selection.at(editor.document().replace(each.start(), each.end(), event.getCommitted())));
        }
        requestFollowCaret();
        composition.show(
                event.getComposed().stream().map(InputMethodTextRun::getText).collect(Collectors.joining()));
    }

    /** Adds a node that is drawn over the text, and places itself. */
    void addOverlay(Node overlay) {
        overlay.setManaged(false);
        getChildren().add(overlay);
    }

    /** Replaces text in the control itself, without asking the document, and leaves the caret after it. */
    void show(int start, int end, List<String> lines) {
        var shown = new ReadOnlyStyledDocumentBuilder<>(getSegOps(), getInitialParagraphStyle());
        for (String line : lines) {
            shown.addParagraph(line.replace('\r', VISIBLE_CARRIAGE_RETURN), getInitialTextStyle());
        }
        // RichTextFX redraws rows before it moves the selection, and throws if that no longer fits them.
        deselect();
        super.replace(start, end, shown.build());
    }

    /** Knows which lines the last layout showed. */
    VirtualFlow<?, ?> flow() {
        return flow;
    }

    /** The text of a row, if it is in sight. RichTextFX gives it only as a node that it names for stylesheets. */
    Optional<TextFlow> textOf(int row) {
        return flow.getCellIfVisible(row).map(cell -> (TextFlow) cell.getNode().lookup(".paragraph-text"));
    }

    /** Scrolls down, if that is needed to show some rows under the caret's, such as those of closing braces. */
    void showBelowCaret(int rows) {
        int wanted = Math.min(getCurrentParagraph() + rows, getParagraphs().size() - 1);
        if (wanted >= flow.getLastVisibleIndex()) {
            layout();
            showParagraphInViewport(wanted);
            layout();
            requestFollowCaret();
        }
    }

    void afterLayout(Runnable listener) {
        layoutListeners.add(listener);
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        layoutListeners.forEach(Runnable::run);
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
        clipping.copy();
    }

    @Override
    public void cut() {
        clipping.cut();
    }

    @Override
    public void paste() {
        clipping.paste();
    }

    @Override
    public void undo() {
        editor.edit(editor.document()::undo);
    }

    @Override
    public void redo() {
        editor.edit(editor.document()::redo);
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
        return editor.document()
                .text(editor.position(start), editor.position(end))
                .withLineFeeds();
    }

    /** To the end of the text, even if that is folded. */
    @Override
    public void selectAll() {
        editor.selectAll();
    }
}
