package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import nuthatch.ide.model.git.GitFolder;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;

/** Snippets, the marks of a name's occurrences, and those of changed lines. */
class WritingAidsTest extends WindowFixture {
    @Test
    void aSnippetIsFilledInAndItsNamesAreMarked() throws IOException {
        open("a.nut", "let n = 3\n");
        press(KeyCode.SHORTCUT, KeyCode.END);
        type("try");
        expectShown("{ } catch (e) { }");
        press(KeyCode.ENTER);
        eventually(() -> assertThat(editor().area().getText()).doesNotContain("catch"));
        run(() -> editor().document()
                .replace(new Position(1, 0), editor().document().endOf(2), ""));

        type("for");
        expectShown("(local i = 0; i < count; i++) { }");
        press(KeyCode.TAB);
        expectText("let n = 3\nfor (local i = 0; i < count; i++) {\n  \n}");
        press(KeyCode.SHORTCUT, KeyCode.Z);
        expectText("let n = 3\nfor");
        press(KeyCode.CONTROL, KeyCode.SPACE);
        expectShown("(local i = 0; i < count; i++) { }");
        press(KeyCode.TAB);
        type("x");
        press(KeyCode.TAB);
        press(KeyCode.SHIFT, KeyCode.TAB);
        type("at");
        press(KeyCode.TAB);
        type("(");
        type("n");
        expectShown("null");
        press(KeyCode.TAB);
        type("{let at = 1}");
        expectText("let n = 3\nfor (local at = 0; at < (n); at++) {\n  {let at = 1}\n}");

        run(() -> editor().select(Selection.at(new Position(1, 20))));
        eventually(() -> {
            assertThat(textsOf(".written-here")).containsExactly("at", "at");
            assertThat(textsOf(".read-here")).containsExactly("at");
        });
        type("x");
        eventually(() -> assertThat(shown(".written-here")).isEmpty());
    }

    @Test
    void changedLinesAreMarkedVisitedAndReverted() throws IOException {
        var repository = GitFolder.init(folder);
        Files.writeString(folder.resolve("a.txt"), "one\ntwo\nthree\nfour\n");
        repository.commit();
        open("a.txt", "one\n2\nthree\n");
        type("new\n");
        eventually(() -> assertThat(List.of(marked("added"), marked("changed"), marked("deleted")))
                .isEqualTo(List.of(List.of(0), List.of(2), List.of(3))));

        press(KeyCode.ALT, KeyCode.F3);
        eventually(() -> assertThat(texts(".old-lines")).contains("Change 2 of 3: 1 line in place of", "two"));
        press(KeyCode.SHIFT, KeyCode.ALT, KeyCode.Z);
        expectText("new\none\ntwo\nthree\n");

        Files.writeString(folder.resolve("a.txt"), "new\none\ntwo\nthree\n");
        repository.commit();
        eventually(() -> assertThat(shown(".change")).isEmpty());
    }

    private List<Object> marked(String kind) {
        return shown(".change." + kind).stream().map(Node::getUserData).toList();
    }

    private List<String> textsOf(String selector) {
        return shown(selector).stream().map(node -> ((Text) node).getText()).toList();
    }
}
