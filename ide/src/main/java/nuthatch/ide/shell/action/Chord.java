package nuthatch.ide.shell.action;

import java.util.Optional;
import java.util.Set;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyCombination.ModifierValue;
import javafx.scene.input.KeyEvent;

/** A key, and the modifiers that are held with it. */
public record Chord(KeyCode key, boolean shift, boolean control, boolean alt, boolean meta) {
    private static final Set<KeyCode> UNPRINTED = Set.of(
            KeyCode.BACK_SPACE,
            KeyCode.DELETE,
            KeyCode.INSERT,
            KeyCode.ESCAPE,
            KeyCode.PAUSE,
            KeyCode.ENTER,
            KeyCode.TAB);

    /** JavaFX cannot read these back by their names. */
    private static final Set<KeyCode> UNUSABLE =
            Set.of(KeyCode.UNDEFINED, KeyCode.SHORTCUT, KeyCode.INPUT_METHOD_ON_OFF);

    /** Empty while only modifiers are down, and for a key that cannot be stored. */
    public static Optional<Chord> of(KeyEvent press) {
        KeyCode key = press.getCode();
        return key.isModifierKey() || UNUSABLE.contains(key)
                ? Optional.empty()
                : Optional.of(new Chord(
                        key, press.isShiftDown(), press.isControlDown(), press.isAltDown(), press.isMetaDown()));
    }

    /**
     * Reads a {@link #name}, in which {@code Shortcut} may stand for Ctrl or, on a Mac, Command.
     *
     * @throws IllegalArgumentException if it names no key
     */
    public static Chord parse(String name) {
        return of(KeyCombination.valueOf(name));
    }

    static Chord of(KeyCombination keys) {
        if (!(keys instanceof KeyCodeCombination coded)) {
            throw new IllegalArgumentException("No key is called " + keys);
        }
        boolean shortcut = keys.getShortcut() == ModifierValue.DOWN;
        boolean mac = Keyboard.current() == Keyboard.MAC;
        return new Chord(
                coded.getCode(),
                keys.getShift() == ModifierValue.DOWN,
                keys.getControl() == ModifierValue.DOWN || (shortcut && !mac),
                keys.getAlt() == ModifierValue.DOWN,
                keys.getMeta() == ModifierValue.DOWN || (shortcut && mac));
    }

    /** As it is stored, such as {@code Shift+Ctrl+Page Up}. */
    public String name() {
        return combination().getName();
    }

    /** As this platform's menus write it. */
    public String text() {
        return combination().getDisplayText();
    }

    /** Whether nothing but Shift is held. */
    public boolean isPlain() {
        return !control && !alt && !meta;
    }

    /** Whether it would put a character into a text. */
    boolean types() {
        return isPlain()
                && !(key.isFunctionKey() || key.isNavigationKey() || key.isMediaKey() || UNPRINTED.contains(key));
    }

    KeyCombination combination() {
        return new KeyCodeCombination(key, held(shift), held(control), held(alt), held(meta), ModifierValue.UP);
    }

    KeyEvent press() {
        return new KeyEvent(KeyEvent.KEY_PRESSED, KeyEvent.CHAR_UNDEFINED, "", key, shift, control, alt, meta);
    }

    private static ModifierValue held(boolean down) {
        return down ? ModifierValue.DOWN : ModifierValue.UP;
    }
}
