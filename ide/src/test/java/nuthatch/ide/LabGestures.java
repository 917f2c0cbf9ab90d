package nuthatch.ide;

import static javafx.scene.input.KeyCode.B;
import static javafx.scene.input.KeyCode.BACK_SPACE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.E;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F1;
import static javafx.scene.input.KeyCode.F10;
import static javafx.scene.input.KeyCode.F11;
import static javafx.scene.input.KeyCode.F2;
import static javafx.scene.input.KeyCode.F3;
import static javafx.scene.input.KeyCode.F4;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.F6;
import static javafx.scene.input.KeyCode.F7;
import static javafx.scene.input.KeyCode.F8;
import static javafx.scene.input.KeyCode.F9;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.L;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.P;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.PAGE_UP;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.UP;
import static javafx.scene.input.KeyCode.Y;
import static javafx.scene.input.KeyCode.Z;

import java.util.List;
import org.fxmisc.richtext.CodeArea;

/** What a restless learner does in the Stack Lab. */
final class LabGestures {
    private static final List<String> CODE = List.of(
            "sq_pushinteger(v, 7);\n",
            "sq_pop(v, 3);\n",
            "void f(HSQUIRRELVM v) { sq_pushnull(v); if (g()) return; sq_poptop(v); }",
            "sq_push",
            "{",
            "\"",
            "\n");
    private static final List<String> PAGES = List.of("1", "call", "table", "new prog", "host", "zzz", "");
    private static final List<String> COMMANDS = List.of(
            "step",
            "restart",
            "next lesson",
            "delete",
            "animate",
            "check",
            "undo the failure",
            "end the run",
            "host code",
            "zzz");

    private final Hands hands;
    private final EditWatch watch;

    LabGestures(Hands hands, EditWatch watch) {
        this.hands = hands;
        this.watch = watch;
    }

    void makeOne(CodeArea code) {
        if (!hands.isKeyboardIn(".lab") && !hands.isKeyboardIn("#quick-pick")) {
            // The stack has shrunk from under the keyboard, and JavaFX has not yet moved it on.
            code.requestFocus();
        }
        Runnable step = () -> hands.press(F10, F10, F10, F11, F7, F5, F8, F2, F3, F4);
        hands.anyOf(List.<Runnable>of(
                        step,
                        step,
                        step,
                        () -> inCode(code, () -> hands.type(hands.anyOf(CODE))),
                        () -> inCode(code, () -> hands.press(BACK_SPACE, ENTER, F9)),
                        () -> inCode(code, () -> hands.pressWithShortcut(false, Z, Z, Y)),
                        () -> hands.press(F6, UP, DOWN, LEFT, RIGHT, HOME, END, ESCAPE),
                        () -> inCode(code, () -> hands.pressWithShortcut(false, PAGE_DOWN, PAGE_UP, E, B, N)),
                        () -> hands.click(
                                hands.anyOf(List.of("#lab-lesson .button", "#lab-transport .track", ".face"))),
                        () -> pick(code, () -> hands.pressWithShortcut(false, P), PAGES),
                        () -> pick(code, () -> hands.press(F1), COMMANDS),
                        () -> inCode(code, () -> hands.pressWithShortcut(true, L))))
                .run();
    }

    private void inCode(CodeArea code, Runnable gesture) {
        code.requestFocus();
        code.moveTo(hands.below(code.getParagraphs().size()), 0);
        watch.aimAt(code);
        gesture.run();
    }

    /** The code is behind the list, and must get none of the keys. */
    private void pick(CodeArea code, Runnable open, List<String> texts) {
        code.requestFocus();
        open.run();
        hands.type(hands.anyOf(texts));
        hands.press(ENTER, ENTER, ESCAPE);
    }
}
