package nuthatch.ide.shell.action;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyboardTest {
    @ParameterizedTest
    @CsvSource({
        "MAC, Shortcut+H, Shortcut+Alt+F",
        "MAC, Shortcut+F5, Ctrl+F5",
        "MAC, F11, Shortcut+Semicolon",
        "MAC, Ctrl+Space, Alt+Esc",
        "MAC, Shortcut+S, Shortcut+S",
        "MAC, Shift+Ctrl+Left, Shift+Alt+Left",
        "WINDOWS, Shortcut+H, Shortcut+H"
    })
    void aMacIsShownNoKeyThatItsSystemTakes(Keyboard keyboard, String usual, String shown) {
        assertThat(keyboard.keysFor(usual)).startsWith(KeyCombination.valueOf(shown));
    }

    @ParameterizedTest
    @CsvSource({
        "WINDOWS, Ctrl Alt, true",
        "WINDOWS, Alt, false",
        "WINDOWS, Ctrl, false",
        "WINDOWS, Shift, true",
        "LINUX, Ctrl Alt, false",
        "MAC, Alt, true",
        "MAC, Meta Alt, false",
        "MAC, Ctrl, false"
    })
    void altGrAndOptionTypeBrackets(Keyboard keyboard, String modifiers, boolean types) {
        assertThat(keyboard.isTyping(press(modifiers, KeyCode.DIGIT8))).isEqualTo(types);
    }

    @ParameterizedTest
    @CsvSource({
        "MAC, Alt, LEFT, Meta, LEFT",
        "MAC, Alt Shift, RIGHT, Meta Shift, RIGHT",
        "MAC, Meta, LEFT, '', HOME",
        "MAC, Meta Shift, DOWN, Meta Shift, END",
        "MAC, Alt, BACK_SPACE, Meta, BACK_SPACE",
        "MAC, Alt, UP, Alt, UP",
        "MAC, Meta Alt, LEFT, Meta Alt, LEFT",
        "LINUX, Alt, LEFT, Alt, LEFT"
    })
    void aMacMovesThroughTextInItsOwnWay(Keyboard keyboard, String held, KeyCode key, String asIf, KeyCode meant) {
        assertThat(keyboard.inEditor(press(held, key)))
                .usingRecursiveComparison()
                .comparingOnlyFields("code", "shiftDown", "controlDown", "altDown", "metaDown")
                .isEqualTo(press(asIf, meant));
    }

    private static KeyEvent press(String held, KeyCode key) {
        return new KeyEvent(
                KeyEvent.KEY_PRESSED,
                "",
                "",
                key,
                held.contains("Shift"),
                held.contains("Ctrl"),
                held.contains("Alt"),
                held.contains("Meta"));
    }
}
