package nuthatch.ide.editing.problems;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import javafx.beans.property.SimpleObjectProperty;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.editing.problems.ProblemRow.Entry;
import nuthatch.ide.editing.problems.ProblemRow.Heading;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.workspace.WorkspaceFixture;
import nuthatch.vm.syntax.Diagnostic.Severity;
import org.junit.jupiter.api.Test;

class ProblemListTest extends WorkspaceFixture {
    private final LanguageSupport language = new LanguageSupport(workspace, tasks);
    private final ProblemList list = new ProblemList(
            workspace,
            new Problems(workspace, tasks, language),
            tasks,
            language,
            new SimpleObjectProperty<>(ProblemChoices.NONE));

    private void write(String name, String code) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), code);
    }

    private List<String> rows() {
        language.refresh();
        tasks.settle();
        return list.rows().stream()
                .map(row -> row instanceof Heading heading
                        ? heading.rule().id() + " " + heading.problems() + (heading.hidden() ? " hidden" : "")
                        : ((Entry) row).place())
                .toList();
    }

    @Test
    void aCommonRuleBuriesNeitherAnErrorNorARareWarning() throws IOException {
        write("a.nut", "print(1) \n".repeat(150) + "let unused = 1");
        write("sub/b.nut", "print(1) \nprint(missing)");
        workspace.open(folder);

        assertThat(rows())
                .containsExactly(
                        "errors 1", "sub/b.nut:2:7", "declared-never-used 1", "a.nut:151:5", "space-at-eol 101");

        list.filter.set("EOL sub/");
        assertThat(rows()).containsExactly("space-at-eol 1", "sub/b.nut:1:8");

        list.filter.set("");
        list.choices.set(list.choices.get().withHidden(list.rows().get(2).rule(), true));
        assertThat(rows()).endsWith("space-at-eol 101", "declared-never-used 1 hidden");
        assertThat(list.counts()).isEqualTo(Map.of(Severity.ERROR, 1, Severity.WARNING, 101));

        open(folder.resolve("sub/b.nut"));
        list.choices.set(list.choices.get().withOpenFilesOnly(true));
        assertThat(rows()).containsExactly("errors 1", "sub/b.nut:2:7", "space-at-eol 1", "sub/b.nut:1:8");
    }

    @Test
    void followsAnEditOfAModuleInOpenAndClosedScripts() throws IOException {
        write("closed.nut", "from \"lib.nut\" import *\none()");
        write("shown.nut", "from \"lib.nut\" import *\none()");
        write("lib.nut", "return { one = @() 1 }");
        workspace.open(folder);
        open(folder.resolve("shown.nut"));
        Document library = open(folder.resolve("lib.nut"));
        assertThat(rows()).isEmpty();

        insert(library, 0, 9, "n");
        assertThat(rows()).containsExactly("errors 2", "closed.nut:2:1", "shown.nut:2:1");

        library.undo();
        assertThat(rows()).isEmpty();
    }

    @Test
    void followsTheDiskAndTheConfiguration() throws IOException {
        write("game/main.nut", "from \"%lib/a.nut\" import *\nprint(one, LIMIT)");
        write("game/limits.nut", "global const LIMIT = 1");
        write("lib/a.nut", "let notOurs = 1\nreturn { one = 1 }");
        workspace.open(folder.resolve("game"));
        assertThat(rows()).containsExactly("hints 1", "main.nut:1:6");

        write("game/.sqconfig", "mount = %lib=../lib");
        assertThat(rows()).isEmpty();

        write("game/limits.nut", "global const RENAMED = 1");
        assertThat(rows()).containsExactly("errors 1", "main.nut:2:12");

        Files.delete(folder.resolve("game/main.nut"));
        assertThat(rows()).isEmpty();

        workspace.open(folder.resolve("lib"));
        assertThat(rows()).containsExactly("declared-never-used 1", "a.nut:1:5");
    }

    @Test
    void nothingIsCheckedWhileTheUserTypes() throws IOException {
        for (int number = 0; number < 40; number++) {
            write(number + ".nut", "print(missing)");
        }
        Document typed = open("typed.nut", "");
        write(".sqconfig", "");
        language.refresh();
        while (list.remaining().getValue().intValue() == 0) {
            if (tasks.waitingInBackground() > 0) {
                tasks.runOneInBackground();
            } else {
                tasks.passTime();
            }
        }
        Number left = list.remaining().getValue();

        insert(typed, 0, 0, "\n");
        while (tasks.waitingInBackground() > 0) {
            tasks.runOneInBackground();
        }
        assertThat(list.remaining().getValue()).isEqualTo(left);

        tasks.settle();
        assertThat(list.remaining().getValue()).isEqualTo(0);
        assertThat(list.counts()).isEqualTo(Map.of(Severity.ERROR, 40));
    }
}
