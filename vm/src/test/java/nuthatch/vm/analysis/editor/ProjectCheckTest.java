package nuthatch.vm.analysis.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ProjectCheckTest extends ProjectFixture {
    private ProjectCheck check;

    @BeforeEach
    void writeScripts() throws IOException {
        save("game/.sqconfig", "executeFile = prelude.nut");
        save("game/prelude.nut", "");
        save("game/core.nut", "return { one = 1 }");
        save("game/direct.nut", "from \"core.nut\" import *\nreturn { one }");
        save("game/at-a-remove.nut", "function f() { require(\"direct.nut\") }");
        save("game/apart.nut", "");
        check = new ProjectCheck(project, shapes -> List.of());
        assertThat(checked()).hasSize(5);
    }

    private List<String> checked() {
        project.refresh(List.of(), (done, total) -> {});
        return check.next(unsaved.values(), () -> false).results().stream()
                .map(result -> result.snapshot().name())
                .toList();
    }

    @Test
    void aSaveChecksOnlyWhatItCanAffectNearestFirst() throws IOException {
        assertThat(checked()).isEmpty();

        save("game/core.nut", "return { one = 11 }");
        assertThat(checked()).containsExactly("core.nut", "direct.nut", "at-a-remove.nut");

        save("game/apart.nut", "let core = require(\"core.nut\")\ncore.two <- 2");
        assertThat(checked()).containsExactly("apart.nut", "direct.nut");

        save("game/apart.nut", "getconsttable().LIMIT <- 1");
        assertThat(checked()).hasSize(5).startsWith("apart.nut");

        save("game/prelude.nut", "print(1)");
        assertThat(checked()).hasSize(5);
    }

    @Test
    void aChangeOfAFileThatTheConfigurationNamesChecksAll() throws IOException {
        save("game/.sqconfig", "include ../common.ini\nexecuteFile = setup.txt");
        assertThat(checked()).hasSize(5);

        for (String file : List.of("common.ini", "game/setup.txt")) {
            save(file, "");
            assertThat(checked()).as("a new " + file).hasSize(5);
            save(file, "\n");
            assertThat(checked()).as("a changed " + file).hasSize(5);
            assertThat(checked()).isEmpty();
        }
    }

    @Test
    void anEditCountsOnlyIfItChangesWhatOthersGet() {
        edit("game/core.nut", "print(1)\nreturn { one = 1 }");
        assertThat(checked()).isEmpty();

        edit("game/core.nut", "return { one = 1, two = ");
        assertThat(checked()).isEmpty();

        edit("game/core.nut", "return { two = 2 }");
        assertThat(checked()).containsExactly("direct.nut", "at-a-remove.nut");

        unsaved.clear();
        assertThat(checked()).containsExactly("core.nut", "direct.nut", "at-a-remove.nut");
    }
}
