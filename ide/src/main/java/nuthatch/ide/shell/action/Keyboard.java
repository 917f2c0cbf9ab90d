package nuthatch.ide.shell.action;

import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** All that differs between the platforms' keys. The rest of the window names keys as they are on Linux and Windows. */
public enum Keyboard {
    LINUX,
    WINDOWS,
    MAC;

    private static final Map<String, List<String>> ON_A_MAC = Map.ofEntries(
            // macOS hides the application, starts VoiceOver, shows the desktop and changes the input source with these.
            Map.entry("Shortcut+H", List.of("Shortcut+Alt+F")),
            Map.entry("Shortcut+F5", List.of("Ctrl+F5")),
            Map.entry("F11", List.of("Shortcut+Semicolon", "F11")),
            Map.entry("Ctrl+Space", List.of("Alt+Esc", "Ctrl+Space")),
            // With Option alone, an arrow moves by words and a letter types a character.
            Map.entry("Alt+Left", List.of("Shortcut+Alt+Left")),
            Map.entry("Alt+Right", List.of("Shortcut+Alt+Right")),
            Map.entry("Alt+C", List.of("Shortcut+Alt+C")),
            Map.entry("Alt+W", List.of("Shortcut+Alt+W")),
            Map.entry("Alt+X", List.of("Shortcut+Alt+X")),
            Map.entry("Alt+Z", List.of("Shortcut+Alt+Z")),
            Map.entry("Shift+Alt+D", List.of("Shortcut+Shift+Alt+D")),
            Map.entry("Shift+Alt+Z", List.of("Shortcut+Shift+Alt+Z")),
            // On a Mac, Redo is by custom Shift with Undo.
            Map.entry("Shortcut+Y", List.of("Shortcut+Shift+Z")));

    /** The keys by which a Mac moves and deletes in text. Each works with Shift too. */
    private static final Map<String, List<String>> IN_TEXT_ON_A_MAC = Map.of(
            "Ctrl+Left", List.of("Alt+Left"),
            "Ctrl+Right", List.of("Alt+Right"),
            "Ctrl+Backspace", List.of("Alt+Backspace"),
            "Ctrl+Delete", List.of("Alt+Delete"),
            "Home", List.of("Shortcut+Left", "Home"),
            "End", List.of("Shortcut+Right", "End"),
            "Ctrl+Home", List.of("Shortcut+Up"),
            "Ctrl+End", List.of("Shortcut+Down"));

    public static Keyboard current() {
        String system = System.getProperty("os.name");
        return system.startsWith("Mac") ? MAC : system.startsWith("Windows") ? WINDOWS : LINUX;
    }

    /** This platform's keys for a shortcut such as {@code Shortcut+H}. The first is the one to show. */
    public List<KeyCombination> keysFor(String usual) {
        List<String> here = this == MAC ? onAMac(usual) : List.of(usual);
        return here.stream().map(KeyCombination::valueOf).toList();
    }

    /** Whether a key is text and no command. Windows reports AltGr, which types brackets on many keyboards, as Ctrl with Alt. */
    public boolean isTyping(KeyEvent key) {
        return !key.isMetaDown() && (this == WINDOWS ? key.isControlDown() == key.isAltDown() : !key.isControlDown());
    }

    /** Translates a Mac's Option and Command keys for moving in text into those that RichTextFX knows. */
    public KeyEvent inEditor(KeyEvent key) {
        boolean option = key.isAltDown();
        if (this != MAC
                || key.getEventType() != KeyEvent.KEY_PRESSED
                || key.isControlDown()
                || option == key.isMetaDown()) {
            return key;
        }
        return switch (key.getCode()) {
            case LEFT -> instead(key, option ? KeyCode.LEFT : KeyCode.HOME, option);
            case RIGHT -> instead(key, option ? KeyCode.RIGHT : KeyCode.END, option);
            case UP -> option ? key : instead(key, KeyCode.HOME, true);
            case DOWN -> option ? key : instead(key, KeyCode.END, true);
            case BACK_SPACE, DELETE -> instead(key, key.getCode(), true);
            default -> key;
        };
    }

    private static List<String> onAMac(String usual) {
        String shift = usual.startsWith("Shift+") ? "Shift+" : "";
        List<String> inText = IN_TEXT_ON_A_MAC.get(usual.substring(shift.length()));
        return inText == null
                ? ON_A_MAC.getOrDefault(usual, List.of(usual))
                : inText.stream().map(shift::concat).toList();
    }

    private static KeyEvent instead(KeyEvent key, KeyCode code, boolean command) {
        return new KeyEvent(
                key.getSource(),
                key.getTarget(),
                key.getEventType(),
                "",
                "",
                code,
                key.isShiftDown(),
                false,
                false,
                command);
    }
}
