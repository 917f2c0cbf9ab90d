package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class MeasuringTest extends DebugWindowFixture {
    @Test
    void aProfileLeadsFromTheGraphAndTheTableToTheSource() throws IOException {
        Files.writeString(folder.resolve("work.nut"), """
                // It never ends by itself.
                function step(n) { return n + 1 }
                return function spin() {
                  for (local n = 0; ; n = step(n))
                    if (n == 200000) println("warm")
                }
                """);
        open("main.nut", "require(\"work.nut\")()\n");

        command("Run with Profiler");
        expectOutput("warm");
        press(KeyCode.SHIFT, KeyCode.F5);

        click(() -> labelled(".flame", "spin"));
        expectCaret("work.nut", 3);
        eventually(() -> assertThat(marks()).anyMatch(mark -> mark.matches("4: .*%")));

        click("Calls");
        command("Profile");
        eventually(() -> assertThat(shown("#flames")).anyMatch(Node::isFocused));
        press(KeyCode.TAB);
        eventually(() -> assertThat(shown("#functions")).anyMatch(Node::isFocused));
        press(KeyCode.HOME);
        press(KeyCode.ENTER);
        expectCaret("work.nut", 2);

        command("Profile");
        eventually(() -> assertThat(shown("#flames")).anyMatch(Node::isFocused));
        press(KeyCode.SPACE);
        eventually(() -> assertThat(texts(".flame.outside")).containsExactly("all", "__main__"));
        click(() -> labelled(".flame", "all"));
        eventually(() -> assertThat(shown(".flame.outside")).isEmpty());
    }

    @Test
    void coverageMarksLinesThatFollowEditsUntilItIsCleared() throws IOException {
        open("main.nut", """
                let quiet = vargv.len() == 0
                if (!quiet) {
                  println("loud")
                }
                if (!quiet) println("louder")
                """);

        double usualHeight = get(this::dockHeight);
        command("Run with Coverage");

        expectShown("75% of 4 lines ran, in the 1 file loaded");
        eventually(() -> assertThat(marks()).containsExactly("1: 1×", "2: 1×", "3: 0×", "5: 1×"));
        assertThat(get(() -> shown(".partly-run")))
                .singleElement()
                .extracting(Node::getAccessibleText)
                .isEqualTo("Ran once, but part of it never did");

        press(KeyCode.ENTER);
        type("/*x*/");
        eventually(() -> assertThat(marks()).containsExactly("3: 1×", "4: 0×", "6: 1×"));
        click(() -> labelled("#covered-files .table-cell", "75%"));
        expectCaret("main.nut", 4);

        assertThat(get(this::dockHeight)).isGreaterThan(usualHeight);
        command("Console");
        eventually(() -> assertThat(dockHeight()).isEqualTo(usualHeight));
        command("Clear Coverage");
        eventually(() -> assertThat(shown(".measure-lane")).isEmpty());
    }

    @Test
    void aScriptThatFailsLeavesItsErrorInFront() throws IOException {
        open("main.nut", "throw \"early\"\nprintln(1)\n");

        command("Run with Coverage");

        eventually(() -> assertThat(marks()).containsExactly("1: 1×", "2: 0×"));
        assertThat(get(() -> shown("#console"))).hasSize(1);
    }

    private double dockHeight() {
        return shown(".dock").get(0).getLayoutBounds().getHeight();
    }

    private void expectCaret(String file, int line) {
        eventually(() -> {
            assertThat(editor().document().origin().name()).isEqualTo(file);
            assertThat(editor().selection().caret().line() + 1).isEqualTo(line);
        });
    }

    private Node labelled(String selector, String text) {
        return shown(selector).stream()
                .filter(node -> text.equals(((Labeled) node).getText()))
                .findFirst()
                .orElseThrow();
    }

    private List<String> marks() {
        return IntStream.rangeClosed(1, editor().document().lineCount())
                .mapToObj(line -> line + ": " + ((Label) gutterRow(line).lookup(".measure-lane")).getText())
                .filter(mark -> !mark.endsWith(": "))
                .toList();
    }
}
