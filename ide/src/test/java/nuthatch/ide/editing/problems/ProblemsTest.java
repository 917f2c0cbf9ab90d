package nuthatch.ide.editing.problems;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.workspace.WorkspaceFixture;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemsTest extends WorkspaceFixture {
    private final Problems problems = new Problems(workspace, tasks, new LanguageSupport(workspace, tasks));

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r\r\n"})
    void aProblemIsPlacedInCharsWhateverBytesComeBeforeIt(String ending) throws IOException {
        open("a.nut", "\uFEFF// é\r still line one" + ending + "let a = \"日本😀\" + )" + ending);

        assertThat(problems.all()).singleElement().satisfies(problem -> {
            assertThat(problem.start().position()).isEqualTo(new Position(1, 17));
            assertThat(underlined(problem)).isEqualTo(")");
        });
    }

    @ParameterizedTest
    @CsvSource({"'let a = 1 +\n\n', +", "'let a = é', é"})
    void thereIsAlwaysAWholeCharacterToUnderline(String code, String expected) throws IOException {
        open("a.nut", code);

        assertThat(underlined(problems.all().get(0))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void aProblemOfSeveralLinesIsUnderlinedOnItsFirst(String ending) throws IOException {
        open("a.nut", String.join(ending, "function half(n) {", "  if (n > 0)", "    return n / 2", "}", "half(1)"));

        assertThat(problems.all()).extracting(problem -> underlined(problem)).containsExactly("function half(n) {");
    }

    @Test
    void aFileIsCheckedAsTheBytesThatSavingWouldWrite() throws IOException {
        Charset cyrillic = Charset.forName("windows-1251");
        user.willAnswer(cyrillic);
        open(Files.writeString(folder.resolve("a.nut"), "print('ж', \"«жук»\", missing)", cyrillic));

        assertThat(problems.all()).extracting(problem -> underlined(problem)).containsExactly("missing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFF", "\uFEFFprint(1)\n", "print(1)\n"})
    void aFileInUtf16IsAnErrorHereToo(String content) throws IOException {
        user.willAnswer(UTF_16LE);
        open(Files.writeString(folder.resolve("a.nut"), content, UTF_16LE));

        assertThat(problems.all())
                .singleElement()
                .satisfies(
                        problem -> assertThat(problem.diagnostic().toString()).contains("UTF-16"));
    }

    @Test
    void anErrorIsListedBeforeTheWarningsOfEarlierTabs() throws IOException {
        open("a.nut", "let unused = 1");
        open("b.nut", "let b = )");

        assertThat(problems.all())
                .extracting(problem -> problem.diagnostic().isError())
                .containsExactly(true, false);
    }

    @Test
    void anErrorThatOldMacLineEndingsCauseSaysSo() throws IOException {
        open("a.nut", "let a = 1\rlet b = 2\r");

        assertThat(problems.all().get(0).help().orElseThrow()).contains("carriage return");
    }

    @Test
    void aBurstOfTypingIsCheckedOnceAndMeanwhileProblemsMove() throws IOException {
        Document document = open("a.nut", "let a = )");

        insert(document, 0, 0, "\n");
        insert(document, 0, 0, "\n");
        assertThat(problems.all().get(0).start().position()).isEqualTo(new Position(2, 8));
        assertThat(tasks.waitingInBackground()).isZero();

        tasks.passTime();
        assertThat(tasks.waitingInBackground()).isOne();
    }

    @Test
    void aCheckThatAnEditOvertakesIsNeverShown() throws IOException {
        Document document = open("a.nut", "return  1");
        insert(document, 0, 9, " +");
        tasks.passTime();

        insert(document, 0, 11, " 2 )");
        tasks.passTime();
        tasks.runOneInBackground();
        assertThat(problems.all()).isEmpty();

        tasks.settle();
        assertThat(underlined(problems.all().get(0))).isEqualTo(")");
    }

    @Test
    void onlyOpenScriptsHaveProblems() throws IOException {
        open("notes.txt", "not ) a script");
        Document script = open("a.nut", ")");
        assertThat(problems.all()).extracting(Problem::document).containsExactly(script);

        workspace.close(script);
        assertThat(problems.all()).isEmpty();
    }

    private static String underlined(Problem problem) {
        return problem.document()
                .text(problem.start().position(), problem.end().position())
                .toString();
    }
}
