package nuthatch.ide.shell.action;

import java.util.List;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;

/**
 * Takes shortcuts before any control sees them, since JavaFX's own controls would keep F8, F10 and Ctrl+Tab. Of several
 * actions with the same keys, the first that is enabled runs.
 *
 * <p>Controls know only the usual keys of their own commands, such as Copy. So a key that the user has chosen for one of
 * those reaches the control as the usual key, and a usual key that the command has lost does not reach it at all.
 */
final class KeyDispatcher {
    private final List<Action> actions;
    private boolean translating;

    /** Whether the last key was a shortcut that types a character too, as Alt with a letter does. */
    private boolean skipTyped;

    private KeyDispatcher(List<Action> actions) {
        this.actions = actions;
    }

    static void install(Node root, KeyBindings bindings) {
        root.addEventFilter(KeyEvent.ANY, new KeyDispatcher(bindings.actions().toList())::filter);
    }

    private void filter(KeyEvent event) {
        if (translating) {
            return;
        }
        if (skipTyped && event.getEventType() == KeyEvent.KEY_TYPED) {
            event.consume();
        }
        skipTyped = false;
        if (event.getEventType() == KeyEvent.KEY_PRESSED && event.getTarget() instanceof Node focused) {
            Chord.of(event).ifPresent(chord -> press(chord, focused, event));
        }
    }

    private void press(Chord chord, Node focused, KeyEvent event) {
        // A pane's plain keys, such as W in the variables, are not meant for a field inside it.
        boolean forField = chord.isPlain() && focused instanceof TextInputControl;
        List<Action> concerned = actions.stream()
                .filter(action -> action.chords().contains(chord)
                        || (action.isOfControls() && action.usualChords().contains(chord)))
                .filter(action -> action.appliesTo(focused) && !(forField && action.isOfPane()))
                .toList();
        List<Action> bound = concerned.stream()
                .filter(action -> action.chords().contains(chord))
                .toList();
        List<Action> own =
                bound.stream().filter(action -> !action.isOfControls()).toList();
        if (!own.isEmpty()) {
            take(chord, event);
            own.stream().filter(Action::isEnabled).findFirst().ifPresent(Action::run);
        } else if (bound.isEmpty() && !concerned.isEmpty()) {
            event.consume();
        } else if (!bound.isEmpty() && !bound.get(0).usualChords().contains(chord)) {
            take(chord, event);
            send(bound.get(0).usualChords().get(0), focused);
        }
    }

    private void take(Chord chord, KeyEvent event) {
        event.consume();
        skipTyped = !chord.control() && !chord.meta();
    }

    private void send(Chord usual, Node focused) {
        translating = true;
        try {
            Event.fireEvent(focused, usual.press());
        } finally {
            translating = false;
        }
    }
}
