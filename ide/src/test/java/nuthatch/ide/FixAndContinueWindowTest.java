package nuthatch.ide;

import static javafx.scene.input.KeyCode.F10;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.F7;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class FixAndContinueWindowTest extends DebugWindowFixture {
    private static final String SHOP = """
            let shop = { sold = 0, price = 4
              function sell() {
                this.sold++
                return this.prize
              }
            }
            let paid = shop.sell()
            println($"sold {shop.sold} for {paid}")
            """;

    private void replace(String from, String to) {
        run(() -> {
            int start = editor().area().getText().indexOf(from);
            editor().area().requestFocus();
            editor().area().selectRange(start, start + from.length());
        });
        type(to);
    }

    private void runToTheThrow() throws IOException {
        open("main.nut", SHOP);
        press(F5);
        expectPauseAt(4);
    }

    @Test
    void aMendedMethodDoesItsWorkOnceAndThePastHasTheOldText() throws IOException {
        runToTheThrow();
        replace("z", "c");

        press(F5);
        expectPauseAt(3);
        eventually(() -> assertThat(shown("#differs")).isEmpty());

        press(F7);
        expectShown("This is the text that ran before your edit. Changing it changes nothing.");
        expectText(SHOP);

        press(F10);
        expectPauseAt(8);
        expectText(SHOP.replace("prize", "price"));
        press(KeyCode.ALT, F7);
        expectPauseAt(1);
        press(F5);
        expectOutput("sold 1 for 4");
    }

    @Test
    void aStepIsTakenAfterAnEditElsewhere() throws IOException {
        debugTo(SHOP, 7);
        replace("z", "c");

        press(F10);

        expectPauseAt(8);
        press(F5);
        expectOutput("sold 1 for 4");
    }

    @Test
    void aSyntaxErrorChangesNothingAndIsAskedAboutOnce() throws IOException {
        debugTo(SHOP.replace("prize", "price"), 3);
        replace("paid =", "paid ");

        press(F10);
        click("Go On Without It");
        expectPauseAt(4);

        press(F5);
        expectOutput("sold 1 for 4");
    }

    @Test
    void topLevelCodeThatHasRunIsOfferedANewRun() throws IOException {
        runToTheThrow();
        replace("c", "z");

        press(F5);
        click("Run Again");

        expectOutput("sold 1 for 4");
    }

    @Test
    void itAsksBeforeAFileIsWrittenAgain() throws IOException {
        Path script = open("main.nut", """
                function save() {
                  require("io").file("log.txt", "a").writestring("x")
                  throw 1
                }
                save()
                println("saved")""");
        press(F5);
        expectPauseAt(3);
        replace("throw", "return ");

        press(F5);
        click("Apply the Edit");
        expectPauseAt(2);
        press(F5);

        expectOutput("saved");
        assertThat(script.resolveSibling("log.txt")).hasContent("xx");
    }
}
