package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;

/** The real window, with the gestures that the Lab's tests share. */
abstract class LabFixture extends WindowFixture {
    void openLab() {
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.L);
        eventually(() -> assertThat(shown("#lab-host .editor")).anyMatch(Node::isFocused));
    }

    void openProgram(String code) throws IOException {
        openLab();
        picker.willAnswer(Files.writeString(folder.resolve("mine.cpp"), code));
        press(KeyCode.SHORTCUT, KeyCode.O);
        expectShown("mine.cpp");
    }

    void stepTo(int step, KeyCode... keys) {
        press(keys);
        eventually(() -> assertThat(texts("#lab-transport .position"))
                .singleElement()
                .asString()
                .startsWith("Step " + step + " "));
    }

    void expectCards(String... cards) {
        eventually(() -> assertThat(cards()).containsExactly(cards));
    }

    /** From the top down, as a screen reader has them. For the JavaFX thread. */
    Stream<String> cards() {
        return shown("#lab-stack .face").stream()
                .sorted(Comparator.comparingDouble(
                        face -> face.localToScene(0, 0).getY()))
                .map(face -> face.getAccessibleText().replaceAll(" #\\d+", ""));
    }

    /** For the JavaFX thread. */
    CodeArea code() {
        return (CodeArea) shown("#lab-host .editor").get(0);
    }

    /** The line counts from 1. */
    void putCaretOn(int line) {
        run(() -> code().moveTo(line - 1, 0));
    }

    /** Waits until the text inside the nodes of a selector, joined together, has some parts. */
    void expectIn(String selector, String... parts) {
        eventually(() -> assertThat(String.join("", texts(selector))).contains(parts));
    }
}
