package nuthatch.ide.lab;

import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import nuthatch.debugger.lab.event.CodeOwner;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.icons.Icon;
import nuthatch.ide.lab.look.CollapsibleSplit;
import nuthatch.ide.shell.action.Action;
import org.jspecify.annotations.Nullable;

/**
 * Lays the Lab's panes out.
 *
 * <pre>
 * | lesson | steps and slider       |
 * |        | host code      | stack |
 * |        | script         |       |
 * |        | calls | output |       |
 * </pre>
 *
 * In a narrow window, as on a zoomed projector, the lesson and the stack take turns. In a low one, so do the script and
 * the row under it.
 */
final class LabLayout {
    record Panes(Node lesson, Node steps, Node host, Node script, Node calls, Node output, Node stack) {}

    private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");
    private static final double WIDTH_FOR_ALL = 1080;
    private static final double HEIGHT_FOR_ALL = 520;
    private static final double SHARE_OF_LESSON = 0.245;
    private static final double SHARE_OF_LESSON_IF_NARROW = 0.42;
    private static final double SHARE_OF_CODE = 0.55;
    private static final double SHARE_OF_CODE_IF_NARROW = 0.47;
    private static final double ABOVE_CALLS = 0.76;
    private static final double ABOVE_SCRIPT = 0.55;
    private static final double SHARE_OF_CALLS = 0.42;
    private static final double SHARE_OF_CALLS_IF_RECORDED = 0.66;

    private final CollapsibleSplit hostAndScript;
    private final CollapsibleSplit callsAndOutput;
    private final CollapsibleSplit codeAndCalls;
    private final CollapsibleSplit codeAndStack;
    private final CollapsibleSplit all;
    private final BooleanProperty lessonShown = new SimpleBooleanProperty(true);
    private boolean inScript;
    private boolean onlyChecking;
    private boolean narrow;

    final Action showLesson = new Action("Lesson", () -> lessonShown.set(!lessonShown.get()))
            .icon(Icon.HINT)
            .shortcut("Shortcut+B")
            .checkedWhen(lessonShown);

    LabLayout(Panes panes) {
        hostAndScript = new CollapsibleSplit(Orientation.VERTICAL, ABOVE_SCRIPT, panes.host(), panes.script());
        callsAndOutput = new CollapsibleSplit(Orientation.HORIZONTAL, SHARE_OF_CALLS, panes.calls(), panes.output());
        codeAndCalls =
                new CollapsibleSplit(Orientation.VERTICAL, ABOVE_CALLS, hostAndScript.view(), callsAndOutput.view());
        codeAndStack = new CollapsibleSplit(Orientation.HORIZONTAL, SHARE_OF_CODE, codeAndCalls.view(), panes.stack());
        var centre = new BorderPane(codeAndStack.view(), panes.steps(), null, null, null);
        centre.setMinWidth(0);
        all = new CollapsibleSplit(Orientation.HORIZONTAL, SHARE_OF_LESSON, panes.lesson(), centre);
        all.view().getStyleClass().add("panes");
        // The items of a split pane must not change while it is being laid out.
        all.view().layoutBoundsProperty().subscribe((before, now) -> Platform.runLater(this::resized));
        lessonShown.subscribe(shown -> arrange());
    }

    Node view() {
        return all.view();
    }

    void revealLesson() {
        lessonShown.set(true);
        all.view().applyCss();
        all.view().layout();
    }

    /** Shows the script of a live run while one of its functions is in progress, and the stack once the run moves. */
    void follow(@Nullable Picture picture, boolean live) {
        inScript =
                live && picture != null && picture.calls().stream().anyMatch(call -> call.owner() == CodeOwner.SCRIPT);
        if (narrow && picture != null && picture.step() > 0) {
            lessonShown.set(false);
        }
        arrange();
    }

    /** A recording's calls have the long names of real C++, and their files. */
    void setRecorded(boolean recorded) {
        callsAndOutput.setShare(recorded ? SHARE_OF_CALLS_IF_RECORDED : SHARE_OF_CALLS);
    }

    /** Code that is only checked has no calls and no output, and gets their room. */
    void setOnlyChecking(boolean only) {
        onlyChecking = only;
        arrange();
    }

    private void resized() {
        if (narrow != all.view().getWidth() < WIDTH_FOR_ALL) {
            narrow = !narrow;
            all.view().pseudoClassStateChanged(NARROW, narrow);
            all.setShare(narrow ? SHARE_OF_LESSON_IF_NARROW : SHARE_OF_LESSON);
            codeAndStack.setShare(narrow ? SHARE_OF_CODE_IF_NARROW : SHARE_OF_CODE);
            lessonShown.set(lessonShown.get() || !narrow);
        }
        arrange();
    }

    private void arrange() {
        all.show(lessonShown.get(), true);
        codeAndStack.show(true, !(narrow && lessonShown.get()));
        codeAndCalls.show(true, !onlyChecking && !(inScript && all.view().getHeight() < HEIGHT_FOR_ALL));
        hostAndScript.show(true, inScript);
    }
}
