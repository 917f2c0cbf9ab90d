package nuthatch.ide.editing.hosts;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import nuthatch.debugger.lab.paths.CheckedFunction;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.cards.StackView;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;
import org.jspecify.annotations.Nullable;

/** The cards of a {@link HostStack}, under the words and buttons that go with them. */
final class HostStackPane {
    /** The commands that its buttons run. */
    record Commands(Action showPath, Action previous, Action next, Action leavePath) {}

    private final VBox story = Views.styled(new VBox(), "story");
    private final Label place = Labels.styled("", "place");
    private final BorderPane view = Views.styled(new BorderPane(), "host-stack");

    HostStackPane(ObservableValue<@Nullable HostStack> shown, Commands commands) {
        Button showPath = commands.showPath().button();
        Button leavePath = commands.leavePath().toolButton();
        Button previous = commands.previous().toolButton();
        Button next = commands.next().toolButton();
        var strip = Views.styled(new HBox(place, Labels.spring(), previous, next, leavePath), "strip");
        var cards = new StackView(
                shown.map(HostStack::picture),
                shown.map(HostStack::isOnPath).orElse(false),
                "The stack appears here when the caret is in a function that uses it.");
        view.setId("host-stack");
        view.getStylesheets().addAll(StackView.STYLESHEET, DepthGutter.STYLESHEET);
        view.setTop(new VBox(strip, story));
        view.setCenter(cards.view());
        view.setFocusTraversable(true);
        view.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Action action = switch (event.getCode()) {
                case LEFT -> commands.previous();
                case RIGHT -> commands.next();
                case ESCAPE -> commands.leavePath();
                default -> null;
            };
            if (action != null && !event.isShortcutDown() && !event.isAltDown()) {
                event.consume();
                if (action.isEnabled()) {
                    action.run();
                }
            }
        });
        shown.subscribe(stack -> {
            story.getChildren().setAll(stack == null ? List.of() : storyOf(stack, showPath));
            place.setText(stack == null ? "" : placeOf(stack));
            Views.show(story, !story.getChildren().isEmpty());
            Views.show(strip, stack != null && !stack.pictures().isEmpty());
            Views.show(leavePath, stack != null && stack.isOnPath());
            Stream.of(previous, next)
                    .forEach(button ->
                            Views.show(button, stack != null && stack.pictures().size() > 1));
        });
    }

    Node view() {
        return view;
    }

    private static String placeOf(HostStack stack) {
        String count = (stack.index() + 1) + " of " + stack.pictures().size();
        return stack.isOnPath()
                ? "Step " + count + ", at line " + stack.lineOfStep()
                : "After line " + stack.line() + (stack.pictures().size() > 1 ? ": way " + count : "");
    }

    private static List<Node> storyOf(HostStack stack, Button showPath) {
        List<Node> story = new ArrayList<>();
        if (stack.isOnPath() && stack.canMove(1)) {
            stack.pictures().get(stack.index()).news().forEach(sentence -> story.add(Views.prose(sentence)));
            return story;
        }
        stack.finding().ifPresent(finding -> {
            story.add(Views.note(finding.isHint() ? Icon.HINT : Icon.WARNING, finding.message()));
            story.add(stack.hasPath() ? showPath : Views.prose(finding.help(), "aside"));
        });
        stack.report()
                .functionAt(stack.line())
                .map(CheckedFunction::unknownCalls)
                .filter(calls -> !calls.isEmpty() && !stack.isOnPath())
                .ifPresent(calls -> story.add(Views.prose(
                        "`" + calls.get(0) + "`" + (calls.size() > 1 ? " and other code" : "")
                                + " may do anything to the stack, so a mistake after it can go unseen.",
                        "aside")));
        return story;
    }
}
