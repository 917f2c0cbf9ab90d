package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import nuthatch.ide.debugging.console.Channel;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

/** RichTextFX redraws rows in the middle of a change, and throws if its old selection starts past the end of one. */
class SelectedTextTest extends DebugWindowFixture {
    @Test
    void anEditorLosesTheLinesThatAreSelected() throws IOException {
        String text = "first\na long line\nnext\n\nend";
        open("a.nut", text);
        run(() -> editor().area().selectRange(text.indexOf("line"), text.indexOf("xt")));
        command("Delete Lines");
        expectText("first\n\nend");
    }

    @Test
    void theConsoleKeepsItsSelectionAsOldLinesGo() {
        String three = "x\n\na long line\n";
        workbench.console.append(Channel.OUTPUT, three.repeat(3_333));
        eventually(() -> assertThat(console().getParagraphs()).hasSize(10_000));
        run(() -> {
            console().selectRange(three.indexOf("line"), three.length() + 1);
            console().showParagraphAtTop(0);
            console().layout();
        });

        workbench.console.append(Channel.OUTPUT, "two\nmore\n");
        eventually(() -> assertThat(console().getText()).endsWith("more\n"));
        assertThat(get(() -> console().getSelectedText())).isEqualTo("line\nx");
    }

    private CodeArea console() {
        return (CodeArea) shown("#console").get(0);
    }
}
