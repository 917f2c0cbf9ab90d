package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

/** C++ that is pasted into the Lab, and checked without running. */
class LabPathsTest extends LabFixture {
    private static final String LEAK = """
            void Hud::notify(HSQUIRRELVM vm, const Event &event) {
              sq_pushroottable(vm);
              sq_pushstring(vm, event.name(), -1);
              if (SQ_FAILED(sq_get(vm, -2)))
                return;
              sq_pop(vm, 2);
            }
            """;

    private void expectTypes(String... topDown) {
        eventually(() -> assertThat(cards().map(card -> card.replaceFirst(".*?, (\\w+).*", "$1")))
                .containsExactly(topDown));
    }

    @Test
    void showsTheStackAtTheCaretAndStepsAlongThePathToAFinding() throws IOException {
        openProgram(LEAK);
        expectIn("#lab-host .mistake", "Line 5", "leak");
        expectIn("#lab-lesson", "1 finding");
        eventually(() -> assertThat(shown("#lab-host .stack-depth").stream()
                        .map(depth -> ((Text) depth).getText().strip()))
                .contains("+1", "+2", "0"));
        putCaretOn(3);
        expectTypes("string", "table");
        eventually(() -> assertThat(shown("#lab-host .fatal")).isEmpty());

        click("Show the Path");
        expectIn("#lab-narration", "on the path to line 5");
        stepTo(1, KeyCode.F10);
        press(KeyCode.F5);
        expectIn("#lab-narration", "The path ends here.");
        expectTypes("table");
        press(KeyCode.F7);
        expectIn("#lab-narration", "After line 4");

        click("Leave the Path");
        expectShown("Show the Path");
        run(() -> code().replaceText(LEAK.replace("return;", "{ sq_pop(vm, 1); return; }")));
        expectIn("#lab-lesson", "No findings");
    }

    @Test
    void aLineThatCanLeaveTwoStacksShowsEachInTurn() throws IOException {
        openProgram(LEAK);
        putCaretOn(4);
        expectIn("#lab-narration", "way 1 of 2");
        int first = get(() -> shown("#lab-stack .face").size());

        press(KeyCode.F3);

        expectIn("#lab-narration", "way 2 of 2");
        eventually(() -> assertThat(first + shown("#lab-stack .face").size()).isEqualTo(3));
    }

    @Test
    void theStatementsOfASnippetGetNoHintButItsFunctionsAreChecked() throws IOException {
        openProgram("""
                void find(HSQUIRRELVM vm) {
                  sq_pushroottable(vm);
                  sq_pushstring(vm, "foo", -1);
                  if (SQ_FAILED(sq_get(vm, -2)))
                    return;
                  sq_pop(vm, 2);
                }
                sq_pushnull(v);
                """);

        expectIn("#lab-host .mistake", "Line 5", "leak");
        assertThat(get(() -> shown("#lab-host .hint"))).isEmpty();
    }

    @Test
    void whatIsNotFollowedIsNotCleared() throws IOException {
        openProgram("""
                void jump(HSQUIRRELVM v, void *next) {
                  sq_pushnull(v);
                  goto *next;
                }
                """);

        expectIn("#lab-host .hint", "not-followed");
        expectIn("#lab-lesson", "Not followed, and so not checked: jump");
        eventually(() -> assertThat(String.join("", texts(".lab")))
                .doesNotContainIgnoringCase("no findings")
                .doesNotContainIgnoringCase("no mistakes"));
    }
}
