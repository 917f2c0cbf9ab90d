package nuthatch.ide.lab;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.cards.StackView;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.lab.look.LabNodes;
import nuthatch.ide.lab.model.LabModel;
import nuthatch.ide.lab.model.Subject;
import nuthatch.ide.lab.panes.NarrationPane;
import nuthatch.ide.lab.panes.VmStatusPane;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.layout.Labels;
import org.jspecify.annotations.Nullable;

/** The cards of the step on show, or else of the line at the caret, with the actions that lead to other ones. */
final class StackColumn {
    private final LabModel model;
    private final ObservableValue<@Nullable Picture> step;
    private final ObservableValue<Boolean> canFail;
    private final ObservableValue<Boolean> hasOtherStacks;
    private final ObservableValue<Boolean> onPath;
    private final Action fail;
    private final Action undoFailure;
    private final Action nextStack;
    private final Action leave;
    private final Action end;

    StackColumn(LabModel model) {
        this.model = model;
        step = model.playback.picture();
        canFail = model.canFail();
        hasOtherStacks = model.atCaret
                .now()
                .flatMap(here -> step.map(any -> false).orElse(here.stacks().size() > 1));
        onPath = model.subject().map(Subject.FindingPath.class::isInstance);
        fail = new Action("Make This Call Fail", model::failNextCall)
                .icon(Icon.THROW)
                .shortcut("F4")
                .enabledWhen(canFail);
        undoFailure = new Action("Undo the Failure", model::undoFailure)
                .icon(Icon.UNDO)
                .shortcut("Shift+F4")
                .enabledWhen(model.subject().map(subject -> !model.failures().isEmpty()));
        nextStack = new Action("Next Way", model.atCaret::showNext)
                .icon(Icon.FORWARD)
                .shortcut("F3")
                .enabledWhen(hasOtherStacks);
        leave = new Action("Leave the Path", model::leave)
                .icon(Icon.STOP)
                .shortcut("Shortcut+F2")
                .enabledWhen(onPath);
        end = new Action("End the Run", model::leave)
                .icon(Icon.STOP)
                .shortcut("Shortcut+F2")
                .enabledWhen(model.subject()
                        .flatMap(subject -> step.map(any -> subject instanceof Subject.Live))
                        .orElse(false));
    }

    void addActions(Actions actions) {
        actions.add(MainMenu.RUN, fail, undoFailure);
        actions.add(MainMenu.RUN, end, leave, nextStack);
    }

    Node view(ObjectProperty<Boolean> animated) {
        var animate = new CheckBox("Animate");
        animate.selectedProperty().bindBidirectional(animated);
        ObservableValue<@Nullable Picture> shown = model.atCaret.now().flatMap(here -> step.orElse(here.picture()));
        Node cards = new StackView(shown, animated, "The stack appears here.").view();
        cards.setId("lab-stack");
        // A path knows nothing of the VM but its stack.
        Node status = VmStatusPane.of(step);
        onPath.subscribe(is -> Views.show(status, !is));
        var column = new BorderPane(cards, new VBox(NarrationPane.of(model), failures()), null, status, null);
        column.setMinSize(0, 0);
        return Views.styled(
                LabNodes.titled(
                        column,
                        Labels.whole("Stack", "panel-title"),
                        Labels.spring(),
                        shownWhen(canFail, fail),
                        shownWhen(hasOtherStacks, nextStack),
                        shownWhen(onPath, leave),
                        animate),
                "stack-column");
    }

    /** Says that the run is not the program's own, for as long as that is so. */
    private Node failures() {
        var row = Views.styled(new HBox(), "fact", "forced");
        Button undo = quiet(undoFailure);
        model.subject().subscribe(subject -> {
            List<String> calls = model.failures().stream()
                    .map(call -> "`" + call.function() + "` at line " + call.line())
                    .toList();
            Node words = Views.prose("Made to fail: " + String.join(", ", calls));
            HBox.setHgrow(words, Priority.ALWAYS);
            row.getChildren().setAll(words, undo);
            Views.show(row, !calls.isEmpty());
        });
        return row;
    }

    private static Node shownWhen(ObservableValue<Boolean> condition, Action action) {
        Button button = quiet(action);
        condition.subscribe(shown -> Views.show(button, shown));
        return button;
    }

    /** It leaves the keyboard where it is, since a click makes it go away. */
    private static Button quiet(Action action) {
        Button button = action.toolButton();
        button.setContentDisplay(ContentDisplay.LEFT);
        button.setMinWidth(Region.USE_PREF_SIZE);
        return Views.styled(button, "quiet");
    }
}
