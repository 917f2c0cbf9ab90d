package nuthatch.ide;

import java.lang.StackWalker.StackFrame;
import java.util.Collections;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.shell.action.Action;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Text;
import org.fxmisc.richtext.CodeArea;

/**
 * Reports each change of a text, in a tab or in the Lab, that no gesture was aimed at. A click, a choice in the palette, formatting or a
 * rename takes effect after its gesture has ended, so those are known by the calls that make the change.
 */
final class EditWatch {
    private static final Object NO_TEXT = new Object();

    private final EnduranceFixture window;
    private final Set<Node> labEditors = Collections.newSetFromMap(new WeakHashMap<>());

    /** All that a gesture has written to a file or has made of a document. */
    private final Set<String> known = new HashSet<>(Set.of(""));

    /** The document or the Lab's editor that the gesture in progress may change. Null between gestures. */
    private Object target;

    /** The list that the user has sent the keyboard to, and goes on working in. */
    private volatile Node list;

    EditWatch(EnduranceFixture window) {
        this.window = window;
    }

    /** Call it for each new workbench. */
    void watchWorkbench() {
        window.workbench.workspace.watch(
                document -> {
                    expect(document.text().toString());
                    document.onEdit(edit -> edited(document, edit));
                },
                closed -> {});
        window.stage.getScene().focusOwnerProperty().subscribe((before, now) -> {
            // A click may move the keyboard, and JavaFX does when a pane goes.
            if (isCalledByPointer() || !isCalledFrom("nuthatch.ide.editing.tabs.")) {
                list = null;
            }
        });
        window.stage.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> list = null);
    }

    /** Makes a gesture, which may change no text until it says which it {@link #aimAt aims at}. */
    void during(Runnable gesture) {
        labEditor()
                .filter(labEditors::add)
                .ifPresent(area -> area.plainTextChanges()
                        .subscribe(change -> judge(area, labEditor().equals(Optional.of(area)), "the Lab's code")));
        target = NO_TEXT;
        gesture.run();
        target = null;
    }

    void aimAt(Object text) {
        target = text;
    }

    void aimAtNothing() {
        target = NO_TEXT;
    }

    /** For a command that acts on whatever text is in sight. */
    void aimAtFront() {
        labEditor()
                .<Object>map(area -> area)
                .or(window.workbench.workspace::active)
                .ifPresent(this::aimAt);
    }

    /** An earlier request to open a file would rightly take the keyboard, so nothing is noted while one is under way. */
    void sentKeyboardTo(Node node) {
        var idle = new AtomicBoolean();
        window.workbench.workspace.afterRequests(() -> idle.set(true));
        list = idle.get() ? node : null;
    }

    boolean isWorkingInList() {
        return list != null;
    }

    void leaveList() {
        list = null;
    }

    void expect(String text) {
        known.add(inAnyEncoding(text));
    }

    boolean isExpected(String text) {
        return known.contains(inAnyEncoding(text));
    }

    /** Empty unless the Lab is in sight. */
    Optional<CodeArea> labEditor() {
        return window.shown("#lab-host .editor").stream().findFirst().map(CodeArea.class::cast);
    }

    private void edited(Document document, Edit edit) {
        String text = document.text().toString();
        boolean readBack = isCalledFrom("nuthatch.ide.model.workspace.") && isExpected(text);
        boolean rewritten =
                isCalledFrom("nuthatch.ide.editing.refactor.") || isCalledFrom("nuthatch.ide.editing.search.");
        boolean formatted = isCalledFrom("nuthatch.ide.editing.format.")
                && withoutBlanks(edit.inserted()).equals(withoutBlanks(edit.removed()));
        if (!readBack && !rewritten && !formatted) {
            judge(
                    document,
                    window.workbench.workspace.active().equals(Optional.of(document)),
                    document.origin().name());
        }
        expect(text);
    }

    private void judge(Object text, boolean inFront, String name) {
        boolean meant = target == null
                ? inFront && (isCalledByPointer() || isCalledFrom(Action.class.getName()))
                : target.equals(text);
        if (!meant) {
            window.faults.add(new AssertionError("No gesture was aimed at " + name + ", but it has changed"));
        }
    }

    private static boolean isCalledByPointer() {
        return isCalled(frame -> frame.getMethodName().equals("processMouseEvent"));
    }

    private static boolean isCalledFrom(String prefix) {
        return isCalled(frame -> frame.getClassName().startsWith(prefix));
    }

    private static boolean isCalled(Predicate<StackFrame> by) {
        return StackWalker.getInstance().walk(frames -> frames.anyMatch(by));
    }

    private static String withoutBlanks(Text text) {
        return text.toString().replaceAll("[ \t]", "");
    }

    private static String inAnyEncoding(String text) {
        return text.replaceAll("[^\\x00-\\x7F]", "");
    }
}
