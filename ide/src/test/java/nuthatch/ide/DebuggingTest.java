package nuthatch.ide;

import static javafx.scene.input.KeyCode.F10;
import static javafx.scene.input.KeyCode.F11;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

class DebuggingTest extends DebugWindowFixture {
    @Test
    void aScriptIsSteppedAndStopsAtItsThrow() throws IOException {
        debugTo("""
                local fee = 2
                function withdraw(account, amount) {
                  account.balance -= amount + fee
                  let missing = -account.balance
                  if (missing > 0)
                    throw { code = 402 }
                }
                let account = { balance = 10 }
                withdraw(account, 3)
                withdraw(account, 30)
                """, 9);
        press(F11);
        expectPauseAt(3);
        expectRows("#variables", "amount = 3", "Free variables", "fee = 2 open · slot 3");
        clickRow("#variables", "account");
        expectRows("#variables", "balance = 10");

        press(F10);
        expectPauseAt(4);
        expectRows("#variables", "balance = 5");
        press(F10);
        expectRows("#vm-stack", "withdraw selected", "● 4 -1 missing integer -5", "3 -2 amount integer 3");
        eventually(() -> assertThat(texts(".line-values")).contains("missing: -5"));
        click(() -> shown(".line-values").stream()
                .filter(note -> ((Label) note).getText().equals("missing: -5"))
                .findFirst()
                .orElseThrow());
        expectShown("Ln 5, Col 19");

        press(F5);
        expectPauseAt(6);
        eventually(() -> assertThat(texts(".banner")).contains("Uncaught throw", "{ code = 402 }"));
        expectRows("#variables", "code = 402", "amount = 30", "missing = 27");
        expectRows("#call-stack", "withdraw main.nut:6");
        clickRow("#call-stack", "__main__ main.nut:10");
        expectShown("Ln 10, Col 1");
        eventually(() ->
                assertThat(rows("#variables")).contains("fee = 2 open · slot 3").doesNotContain("amount = 30"));

        press(F5);
        expectOutput("main.nut has finished with status 1. The cause is above; click a file:line there to go to it.");
        eventually(() -> assertThat(shown("#variables")).isEmpty());
        assertThat(get(() -> shown(".banner"))).isEmpty();
    }

    @Test
    void aValueIsNeverCutShortForTheBadgeOfACapturedVariable() throws IOException {
        debugTo("""
                local a = "".join(array(10, "x"))
                local b = a + "xxxx", c = b + "xxxx", d = c + "xxxx", e = d + d
                let read = @() [a, b, c, d, e]
                read()
                """, 4);
        eventually(() -> assertThat(texts("#variables .cell-badge")).contains("open · slot 3", "open"));
        eventually(() -> assertThat(shown("#variables .value.type-string"))
                .hasSize(5)
                .filteredOn(value -> value.getLayoutBounds().getWidth() < value.prefWidth(-1))
                .isNotEmpty()
                .allSatisfy(cutShort -> assertThat(cutShort.getParent().lookupAll(".cell-badge"))
                        .noneMatch(Node::isVisible)));
    }

    @Test
    void anEndlessLoopIsPausedRestartedAndStopped() throws IOException {
        open("main.nut", "");
        type("println(\"go\"); while (true) {}");
        press(F5);
        expectOutput("go");

        press(SHORTCUT, KeyCode.F6);
        expectPauseAt(1);
        type("println(\"again\"); ");
        expectShown("main.nut differs from the text that is running. Going on applies the edit.");
        press(SHORTCUT, SHIFT, F5);
        expectOutput("again", "go");
        eventually(() -> assertThat(shown("#differs")).isEmpty());

        press(SHIFT, F5);
        expectOutput("go", "Stopped.");
    }

    @Test
    void aScriptThatPrintsWithoutEndLeavesTheWindowWorking() throws IOException {
        open("main.nut", "for (local i = 0; ; i++) println(i)");
        press(SHORTCUT, F5);
        eventually(() -> assertThat(workbench.console.lines()).hasSizeGreaterThan(5_000));

        type(";");
        press(SHIFT, F5);

        expectOutput("Stopped.");
        expectText(";for (local i = 0; ; i++) println(i)");
    }

    @Test
    void theClosuresExampleShowsItsVariableOpenAndClose() {
        click("Closures");
        eventually(() -> assertThat(shown(".breakpoint")).hasSize(1));
        press(F5);
        expectPauseAt(5);
        press(F11);
        expectPauseAt(6);
        press(F11);
        eventually(() -> assertThat(texts(".open-cell-box")).containsExactly("open", "count", "0"));

        press(F11);
        eventually(() -> assertThat(texts(".closed-cell-box")).containsExactly("closed", "count", "0"));
        eventually(() -> assertThat(shown(".link")).hasSize(2));
    }

    @Test
    void aThrowInAModuleOpensItAndItsOutputLinksBack() throws IOException {
        Files.writeString(folder.resolve("my part.nut"), "\nthrow \"no\"");
        open("main.nut", "\n\nrequire(\"my part.nut\")");
        press(F5);
        expectPauseAt(2);
        assertThat(get(() -> editor().document().origin().name())).isEqualTo("my part.nut");

        press(F5);
        expectOutput("main.nut has finished with status 1. The cause is above; click a file:line there to go to it.");
        run(() -> ((CodeArea) shown("#console").get(0)).showParagraphAtTop(3));
        click(() -> shown("#console .link").stream()
                .filter(link -> ((javafx.scene.text.Text) link).getText().equals("main.nut:3"))
                .findFirst()
                .orElseThrow());

        expectShown("Ln 3, Col 1");
    }
}
