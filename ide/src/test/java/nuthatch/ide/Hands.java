package nuthatch.ide;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import nuthatch.ide.shell.action.Keyboard;
import nuthatch.ide.shell.layout.Focus;

/**
 * Works the window by chance, from the JavaFX thread, and notes all that it does. Unlike the fixture's robot it waits
 * for nothing, and does nothing where it finds nothing to work on.
 */
final class Hands {
    private final DebugWindowFixture window;
    private final Random random;
    private final Consumer<String> notes;
    private final Robot mouse = new Robot();

    Hands(DebugWindowFixture window, Random random, Consumer<String> notes) {
        this.window = window;
        this.random = random;
        this.notes = notes;
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int times) {
        return below(times) == 0;
    }

    <T> T anyOf(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    void note(String what) {
        notes.accept(what);
    }

    /** Runs one of some commands, as its menu item would. */
    void command(String... titles) {
        String title = anyOf(List.of(titles));
        if (window.action(title).isEnabled()) {
            note(title);
            window.action(title).run();
        }
    }

    /** Presses one of some keys. */
    void press(KeyCode... keys) {
        KeyCode key = anyOf(List.of(keys));
        note("press " + key);
        stroke(key);
    }

    /** Presses one of some keys with Ctrl or, on a Mac, Command. */
    void pressWithShortcut(boolean shift, KeyCode... keys) {
        KeyCode key = anyOf(List.of(keys));
        boolean mac = Keyboard.current() == Keyboard.MAC;
        note("press Shortcut+" + (shift ? "Shift+" : "") + key);
        send(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, shift, !mac, false, mac));
    }

    boolean isKeyboardIn(String selector) {
        return window.shown(selector).stream().anyMatch(Focus::isIn);
    }

    /** A line feed is Enter. */
    void type(String text) {
        note("type " + text.replace("\n", "\\n"));
        text.codePoints().mapToObj(Character::toString).forEach(character -> {
            if (character.equals("\n")) {
                stroke(KeyCode.ENTER);
            } else {
                send(new KeyEvent(KeyEvent.KEY_TYPED, character, "", KeyCode.UNDEFINED, false, false, false, false));
            }
        });
    }

    /** Gives the keyboard to a node that matches a selector, and says whether one has taken it. */
    boolean focus(String selector) {
        Optional<Node> found = find(selector);
        found.ifPresent(Node::requestFocus);
        return found.filter(Focus::isIn).isPresent();
    }

    /** Moves the pointer to some point of a node that matches a selector, and says whether there was one. */
    boolean pointAt(String selector) {
        Optional<Node> found = find(selector);
        found.map(this::pointOf).ifPresent(mouse::mouseMove);
        return found.isPresent();
    }

    void click(String selector) {
        if (pointAt(selector)) {
            note("click");
            mouse.mouseClick(MouseButton.PRIMARY);
        }
    }

    void drag(String from, String to) {
        if (pointAt(from)) {
            note("drag");
            mouse.mousePress(MouseButton.PRIMARY);
            pointAt(to);
            mouse.mouseRelease(MouseButton.PRIMARY);
        }
    }

    void scroll(String selector) {
        if (pointAt(selector)) {
            note("scroll");
            mouse.mouseWheel(below(21) - 10);
        }
    }

    void askForMenu(String selector) {
        find(selector).ifPresent(node -> {
            note("ask for its menu");
            Point2D screen = pointOf(node);
            Point2D scene = node.localToScene(node.screenToLocal(screen));
            node.fireEvent(new ContextMenuEvent(
                    ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                    scene.getX(),
                    scene.getY(),
                    screen.getX(),
                    screen.getY(),
                    false,
                    null));
        });
    }

    /** JavaFX finds nodes in no order, so they are sorted by place, for a seed to choose the same one again. */
    Optional<Node> find(String selector) {
        List<Node> nodes = window.shown(selector).stream()
                .filter(node -> boundsOf(node) != null)
                .sorted(Comparator.comparingDouble((Node node) -> boundsOf(node).getMinY())
                        .thenComparingDouble(node -> boundsOf(node).getMinX()))
                .toList();
        if (nodes.isEmpty()) {
            return Optional.empty();
        }
        Node node = anyOf(nodes);
        note("at " + selector + " " + Objects.toString(node.getAccessibleText(), ""));
        return Optional.of(node);
    }

    private Point2D pointOf(Node node) {
        Bounds bounds = boundsOf(node);
        return new Point2D(
                bounds.getMinX() + random.nextDouble() * bounds.getWidth(),
                bounds.getMinY() + random.nextDouble() * bounds.getHeight());
    }

    private static Bounds boundsOf(Node node) {
        return node.localToScreen(node.getLayoutBounds());
    }

    private void stroke(KeyCode key) {
        send(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
        send(new KeyEvent(KeyEvent.KEY_RELEASED, "", "", key, false, false, false, false));
    }

    private void send(KeyEvent event) {
        Node focused = window.stage.getScene().getFocusOwner();
        Event.fireEvent(focused == null ? window.stage.getScene() : focused, event);
    }
}
