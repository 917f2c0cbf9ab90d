package nuthatch.vm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Diagnostic.Severity;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Imports that differ from their files in letter case, as a run and a check see them. */
class LetterCaseTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeAModule() throws IOException {
        Files.writeString(folder.resolve("contact.nut"), "println(\"loaded\")\nreturn { nick = 1 }");
        assumeFalse(Files.exists(folder.resolve("CONTACT.NUT")), "the file system ignores case");
    }

    private List<Diagnostic> check(Path script) throws IOException {
        return new SourceChecker(folder).check(SourceFiles.read(script, "user.nut"), script);
    }

    @Test
    void everySpellingIsTheOneModuleAndGetsAHint() throws IOException {
        Path user = Files.writeString(
                folder.resolve("user.nut"),
                "from \"Contact.nut\" import nick\nprintln(nick + require(\"contact.nut\").nick)");

        assertThat(Transcript.of(user)).isEqualTo(new Transcript("loaded\n2\n", "", 0));
        assertThat(check(user))
                .extracting(Diagnostic::severity, Diagnostic::message)
                .containsExactly(tuple(Severity.HINT, "\"Contact.nut\" differs only in letter case from contact.nut."));
    }

    @Test
    void twoCandidatesAreAnErrorEvenForAnOptionalModule() throws IOException {
        Files.createFile(folder.resolve("CONTACT.nut"));
        Path user = Files.writeString(folder.resolve("user.nut"), "require_optional(\"Contact.nut\")");

        assertThat(Transcript.of(user).errors()).contains("CONTACT.nut", "contact.nut");
        assertThat(check(user)).extracting(Diagnostic::severity).containsExactly(Severity.ERROR);
    }

    @Test
    void aBuiltInModuleIsNotTakenForAFile() throws IOException {
        Files.createFile(folder.resolve("Math"));

        assertThat(check(Files.writeString(folder.resolve("user.nut"), "import \"math\"")))
                .isEmpty();
    }
}
