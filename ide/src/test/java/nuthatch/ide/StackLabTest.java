package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import nuthatch.ide.lab.lesson.Lessons;
import nuthatch.ide.model.disk.Resources;
import org.junit.jupiter.api.Test;

class StackLabTest extends LabFixture {
    private static final String CALL_OF_FOO = """
            sq_pushroottable(v);
            sq_pushstring(v, "foo", -1);
            sq_get(v, -2);
            sq_pushroottable(v);
            sq_pushinteger(v, 1);
            sq_pushfloat(v, 2.0);
            sq_pushstring(v, "three", -1);
            sq_call(v, 4, SQFalse, SQFalse);
            sq_pop(v, 2);
            """;

    @Test
    void thePaletteRunsTheLabsCommands() {
        openLab();

        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
        eventually(() -> assertThat(shown("#quick-pick .text-field")).anyMatch(Node::isFocused));
        type("back to the editor\n");

        eventually(() -> assertThat(shown("#lab-host")).isEmpty());
    }

    private void expectCallOfFooReady() {
        expectCards(
                "6 or -1, string \"three\", argument, pop",
                "5 or -2, float 2.0, argument, pop",
                "4 or -3, integer 1, argument, pop",
                "3 or -4, table the root table, this, pop, shared object A",
                "2 or -5, closure closure foo, closure, read",
                "1 or -6, table the root table, shared object A");
    }

    @Test
    void stepsACallForwardAndBackAndIntoItsScript() throws IOException {
        openProgram(CALL_OF_FOO);
        for (int step = 0; step <= 7; step++) {
            stepTo(step, KeyCode.F10);
        }
        expectCallOfFooReady();
        eventually(() -> assertThat(texts("#lab-stack .worth")).contains("foo", "root table"));
        stepTo(8, KeyCode.F10);
        expectCards("2 or -1, closure closure foo, closure, pop", "1 or -2, table the root table, value, pop");
        eventually(() -> assertThat(String.join("", texts("#lab-output"))).contains("three"));

        stepTo(7, KeyCode.F7);
        expectCallOfFooReady();
        eventually(() -> assertThat(String.join("", texts("#lab-output"))).doesNotContain("three"));

        press(KeyCode.F11);
        eventually(() -> {
            assertThat(texts("#lab-stack .call-frame .call-frame .frame-name")).containsExactly("foo");
            assertThat(texts("#lab-variables")).contains("c", "\"three\"");
            assertThat(shown("#lab-script .current-line")).isNotEmpty();
        });
        stepTo(8, KeyCode.SHIFT, KeyCode.F11);
        eventually(() -> assertThat(shown("#lab-script")).isEmpty());
    }

    @Test
    void showsAMistakeAtItsCallAndKeepsWhatIsTyped() throws IOException {
        openProgram(CALL_OF_FOO.replace("sq_call(v, 4", "sq_call(v, 3"));
        press(KeyCode.F5);
        eventually(() -> assertThat(texts("#lab-host .mistake")).anyMatch(text -> text.startsWith("Line 8")));

        type("sq_pushnu");
        expectShown("sq_pushnull");
        press(KeyCode.TAB);
        eventually(() -> assertThat(texts("#lab-host .fatal")).isNotEmpty());
        restart();
        openLab();
        eventually(() -> assertThat(code().getText()).contains("sq_pushnull"));
        eventually(() -> {
            assertThat(shown("#lab-host .line-number")).isNotEmpty();
            assertThat(shown("#lab-host .icon-breakpoint")).isEmpty();
        });
    }

    @Test
    void aCallCanBeMadeToFailAndThatCanBeUndone() throws IOException {
        openProgram("""
                sq_pushroottable(v);
                sq_pushstring(v, "foo", -1);
                if (SQ_SUCCEEDED(sq_get(v, -2)))
                  sq_pop(v, 2);
                else
                  printf("missing");
                """);
        stepTo(0, KeyCode.F10);
        stepTo(1, KeyCode.F10);
        eventually(() -> assertThat(texts(".stack-column")).doesNotContain("Make This Call Fail"));
        stepTo(2, KeyCode.F10);
        click("Make This Call Fail");
        expectCards("1 or -1, table the root table");
        expectIn(".forced", "Made to fail: sq_get at line 3");
        press(KeyCode.F5);
        expectIn("#lab-output", "missing");

        stepTo(2, KeyCode.SHIFT, KeyCode.F4);
        stepTo(3, KeyCode.F10);
        eventually(() -> {
            assertThat(texts("#lab-stack .worth")).contains("foo");
            assertThat(shown(".forced")).isEmpty();
        });
    }

    @Test
    void aCardShowsWhatHoldsItsObjectAndACycleStaysInSight() throws IOException {
        openProgram("""
                sq_newarray(v, 0);
                sq_push(v, -1);
                sq_arrayappend(v, -2);
                sq_pop(v, 1);
                sq_collectgarbage(v);
                """);
        for (int step = 0; step <= 3; step++) {
            stepTo(step, KeyCode.F10);
        }
        click("2 refs");
        eventually(() -> assertThat(texts("#lab-stack .holder")).hasSize(2).anyMatch(text -> text.contains("slot 1")));
        stepTo(4, KeyCode.F10);
        expectIn("#lab-stack .unreachable", "array", "1 ref");
        stepTo(5, KeyCode.F10);
        eventually(() -> assertThat(shown("#lab-stack .unreachable")).isEmpty());
    }

    @Test
    void theLineOfAThrowIsInSightWhenItsScriptFirstShows() throws IOException {
        openProgram("""
                sq_compile(v, "throw 1", 7, "a.nut", SQTrue);
                sq_pushnull(v);
                sq_call(v, 1, SQFalse, SQTrue);""");
        press(KeyCode.F5);
        eventually(() -> {
            assertThat(shown("#lab-script .banner")).isNotEmpty();
            assertThat(shown("#lab-script .line-number")
                            .get(0)
                            .localToScene(0, 0)
                            .getY())
                    .isGreaterThanOrEqualTo(shown("#lab-script .editor")
                            .get(0)
                            .localToScene(0, 0)
                            .getY());
        });
    }

    @Test
    void inANarrowWindowTheLessonAndTheStackTakeTurns() {
        openLab();
        run(() -> stage.setWidth(900));
        eventually(() -> assertThat(shown("#lab-stack")).isEmpty());
        press(KeyCode.F6);
        eventually(() -> assertThat(shown("#lab-calls")).anyMatch(Node::isFocused));
        stepTo(1, KeyCode.F10);
        eventually(() -> {
            assertThat(shown("#lab-lesson")).isEmpty();
            assertThat(shown("#lab-stack").get(0).getLayoutBounds().getWidth()).isBetween(450.0, 500.0);
        });
        press(KeyCode.SHORTCUT, KeyCode.E);
        expectShown("It should print");
        stepTo(1, KeyCode.F10);
        eventually(() -> assertThat(shown("#lab-lesson")).isEmpty());
        press(KeyCode.SHORTCUT, KeyCode.ENTER);
        eventually(() -> assertThat(texts("#lab-lesson .mistake")).contains("14 grams"));
    }

    @Test
    void aTeachersFolderOpensWithoutRunningAndIsThereAfterARestart() throws IOException {
        Path course = Files.createDirectory(folder.resolve("course"));
        String arrays = Resources.text(Lessons.class, "190.md");
        Files.writeString(course.resolve("1.md"), arrays.replace("# Arrays", "# Our arrays"));
        Path broken = Files.writeString(course.resolve("2.md"), arrays);
        openLab();
        picker.willAnswer(course);
        click("File");
        click("Open Lessons…");
        expectShown("2.md:2: The lesson \"Our arrays\" has the id `arrays` already.");
        click("OK");
        expectShown("Lesson 1 of 1");
        expectShown("Not started");

        click("Exercise");
        expectShown("Type or paste your C++ here.");
        run(() -> code().replaceText("""
                sq_newarray(v, 3);
                sq_pushinteger(v, 16);
                sq_arrayappend(v, -2);
                printf("%d squares", (int)sq_getsize(v, -1));
                sq_pop(v, 1);"""));
        click("Check My Code");
        expectShown("1 of 1 solved");

        Files.delete(broken);
        restart();
        openLab();
        expectShown("Our arrays");
        expectShown("1 of 1 solved");
        click("File");
        click("Close Lessons");
        expectShown("0 of " + Lessons.load().size() + " solved");
    }

    @Test
    void leadsFromTheWelcomePageThroughALesson() {
        click("Stack Lab");
        click(() -> shown(".choice").get(1));
        eventually(() -> assertThat(shown(".choice.right")).hasSize(1));

        click("Exercise");
        click("Check My Code");
        eventually(() -> assertThat(texts("#lab-lesson .mistake")).contains("14 grams"));
        run(() -> {
            var area = code();
            int index = area.getText().indexOf("-1, &weight");
            area.replaceText(index, index + 2, "-2");
        });
        press(KeyCode.SHORTCUT, KeyCode.ENTER);
        eventually(() ->
                assertThat(texts(".progress-row")).singleElement().asString().startsWith("1 of "));

        click("Back to the Editor");
        expectShown("Write Quirrel, and watch it run.");
    }
}
