package nuthatch.ide;

import static javafx.scene.input.KeyCode.F10;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import nuthatch.ide.model.document.Location;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;

class DebugPanesTest extends DebugWindowFixture {
    @Test
    void aBannerThatBeginsInSightIsShownWhole() throws IOException {
        throwAt("far.nut", 100);
        int lineNearTheEdge = get(() -> shown(".paragraph-box").size());
        press(SHIFT, F5);

        throwAt("near.nut", lineNearTheEdge);
    }

    private void throwAt(String file, int line) throws IOException {
        open(file, "let a = { b = {} }" + "\n".repeat(line - 1) + "a.b.c++" + "\n".repeat(100));
        eventually(() -> assertThat(action("Debug").isEnabled()).isTrue());
        press(F5);
        expectPauseAt(line);
        eventually(() -> assertThat(shown(".banner"))
                .singleElement()
                .satisfies(banner -> assertThat(bottomOf(banner)).isLessThanOrEqualTo(bottomOf(editor().area()))));
    }

    private static double bottomOf(Node node) {
        return node.localToScene(node.getLayoutBounds()).getMaxY();
    }

    @Test
    void rulesAndOptionsAreEditedAndOutliveTheWindow() throws IOException {
        String code =
                "function show(n) { println(n) }\nfor (local i = 0; i < 9; i++)\n  show(i)\ntry { throw ::__argv[2] } catch (e) {}";
        open("main.nut", code);
        press(KeyCode.DOWN);
        press(KeyCode.DOWN);
        press(SHIFT, KeyCode.F9);
        fill("i > 2", "x");
        expectShown("Write a number, alone or after one of > >= < <= %.");
        press(KeyCode.BACK_SPACE);
        type("2\n");
        command("Add Function Breakpoint…");
        fill("show");
        command("Arguments and Working Folder…");
        fill("'a b'");
        click("Breakpoints");
        click("Caught");
        clickRow("#breakpoints", "show()");
        press(KeyCode.SPACE);

        restart();
        open("main.nut", code);
        expectRows("#breakpoints", "show(), disabled ", "main.nut:3 if i > 2, at hit 2");
        press(F5);
        expectRows("#variables", "i = 4");
        press(F5);
        eventually(() -> assertThat(texts(".banner")).contains("Caught throw", "a b"));
    }

    @Test
    void variablesAreWatchedEditedAndStoppedAt() throws IOException {
        debugTo("local n = 1\nprintln(n)\nn = 70\nprintln(n)\n", 2);
        command("Add Watch…");
        eventually(() -> assertThat(shown("#in-place")).hasSize(1));
        type("n * 2\n");
        expectRows("#variables", "n * 2 = 2");

        clickRow("#variables", "n = 1");
        press(KeyCode.F2);
        type("4 +\n");
        eventually(() -> assertThat(shown(".objection")).hasSize(1));
        type("1\n");
        expectRows("#variables", "n = 5", "n * 2 = 10");

        enterAtPrompt("n += 1");
        expectRows("#variables", "n = 6");
        run(() -> shown("#variables")
                .get(0)
                .fireEvent(new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 600, 300, true, null)));
        click("Stop When Written");
        eventually(() -> assertThat(workbench.breakpoints.withoutLine()).hasSize(1));
        press(F5);
        expectPauseAt(3);
        expectShown("Written");

        robot.moveTo(get(() -> {
            Bounds name = editor().area().getCharacterBoundsOnScreen(6, 7).orElseThrow();
            return new Point2D(name.getCenterX(), name.getCenterY());
        }));
        expectRows("#value-hover", "n = 70");
    }

    @Test
    void generatorsDeepStacksAndInstructionsCanBeLookedAt() throws IOException {
        open("main.nut", """
                function numbers(limit) { yield limit }
                let waiting = numbers(7)
                resume waiting
                function dive(depth) {
                  if (depth > 0) return 1 + dive(depth - 1)
                  let sum = depth + depth * 2
                  return sum
                }
                dive(1)
                dive(2000)
                """);
        click(() -> gutterRow(6));
        press(F5);
        expectPauseAt(6);
        press(SHORTCUT, KeyCode.F11);
        eventually(() -> assertThat(shown("#bytecode .icon-current-line")).hasSize(1));
        expectRows("#vm-stack", "● 3 -1 integer 2");

        clickRow("#call-stack", "Generator numbers suspended");
        expectRows("#variables", "limit = 7");
        expectRows("#vm-stack", "numbers selected");

        run(() -> workbench.workspace.show(new Location(editor().document().origin(), new Position(6, 0))));
        expectShown("Ln 7, Col 1");
        press(SHORTCUT, F10);
        expectPauseAt(7);
        press(F5);
        expectPauseAt(6);
        eventually(() -> {
            var list = (ListView<?>) shown("#call-stack").get(0);
            list.scrollTo(list.getItems().size() - 1);
            assertThat(rows("#call-stack")).contains("1,952 more frames…");
        });
    }

    @Test
    void thePromptIsAReplAndThenTheScriptsInput() throws IOException {
        enterAtPrompt("let six = 6");
        type("six * 7\n");
        expectOutput("› six * 7", "42");
        press(KeyCode.UP);
        type(" + nobody\n");
        eventually(() -> assertThat(texts("#console")).contains("› six * 7 + nobody"));
        eventually(() -> assertThat(shown("#console .channel-error")).isNotEmpty());

        open("main.nut", "let { stdin } = require(\"io\")\nprintln($\"got {stdin.readn('b')}\")");
        press(SHORTCUT, F5);
        expectShown("Waiting for input");
        type("A\n");
        expectOutput("A", "got 65", "main.nut has finished.");
    }

    @Test
    void aThreadAndAnAsyncTaskHaveRowsThatLeadToTheirFrames() throws IOException {
        debugTo("""
                let gate = require("async").Future()
                let worker = newthread(function dig(depth) {
                  suspend() })
                worker.call(7)
                async function fetch(url) {
                  await gate
                }
                let task = fetch("home")
                async function watch() {
                  println(worker, task)
                }
                watch()
                """, 10);
        clickRow("#call-stack", "Thread dig");
        expectRows("#call-stack", "dig main.nut:3");
        clickRow("#call-stack", "dig");
        expectRows("#variables", "depth = 7");
        clickRow("#call-stack", "Thread dig");
        eventually(() -> assertThat(rows("#call-stack")).doesNotContain("dig main.nut:3"));

        clickRow("#call-stack", "Async task fetch");
        expectRows("#call-stack", "fetch main.nut:6");
        expectRows("#variables", "url = \"home\"");
    }
}
