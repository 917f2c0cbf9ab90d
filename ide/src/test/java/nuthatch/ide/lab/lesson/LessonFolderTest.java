package nuthatch.ide.lab.lesson;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LessonFolderTest {
    private static final String LESSON = """
            # Popping
            id: popping

            Größe is kept.

            ## Program
            ```cpp
            sq_pushinteger(v, 1);
            sq_poptop(v);
            ```

            ## Predict
            after: sq_poptop

            - integer 1
            * empty

            ## Exercise
            calls: sq_poptop

            ```diff
             sq_pushnull(v);
            +sq_poptop(v);
            ```

            ```output
            ```
            """;

    @TempDir
    Path folder;

    private LessonFolder read(String text) throws IOException {
        Files.writeString(folder.resolve("a.md"), text);
        return LessonFolder.read(folder);
    }

    static Stream<Arguments> slips() {
        return Stream.of(
                arguments(LESSON, "", "1: A lesson begins with its title"),
                arguments("# Popping", "Popping", "1: A lesson begins with its title"),
                arguments("id: popping", "", "1: \"Popping\" needs a line `id: ...`"),
                arguments("id: popping", "id: a/b", "2: An id is one word"),
                arguments("id: popping", "id: a\nshows: LEAK", "3: `LEAK` is none of"),
                arguments("id: popping", "id: a\ncalls: sq_pop", "3: `calls:` is repeated, or is under the wrong"),
                arguments("Größe", "> Größe", "4: A lesson can show only"),
                arguments("```cpp", "```c", "6: \"Program\" needs a fenced block that begins with ```cpp"),
                arguments("## Predict", "## Quiz", "12: The heading \"Quiz\" is out of place"),
                arguments("after: sq_poptop", "after: sq_call", "13: No line of the program has `sq_call`"),
                arguments("* empty", "- empty", "12: \"Predict\" needs a list of choices"),
                arguments("- integer", "* integer", "12: \"Predict\" needs a list of choices"),
                arguments("* empty", "*", "16: An item of a list"),
                arguments("## Exercise", "", "27: `## Exercise` is missing"),
                arguments("calls: sq_poptop", "calls: sq_pop,sq_pull", "19: The API has no function `sq_pull`"),
                arguments(" sq_pushnull", "sq_pushnull", "22: A line of a diff begins with"),
                arguments("```output\n```", "```output", "26: This fenced block is never closed"),
                arguments("Größe", "a".repeat(200_000), " A lesson can have at most 100 KB"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("slips")
    void aSlipIsToldWithItsFileAndLine(String right, String wrong, String message) throws IOException {
        LessonFolder read = read(LESSON.replace(right, wrong));

        assertThat(read.lessons()).isEmpty();
        assertThat(read.problems()).singleElement().asString().startsWith("a.md:" + message);
    }

    @Test
    void aByteOrderMarkAndOtherLineEndsMakeNoDifference() throws IOException {
        List<Lesson> clean = read(LESSON).lessons();

        assertThat(clean).hasSize(1);
        assertThat(read("\uFEFF" + LESSON.replace("\n", "\r\n")).lessons()).isEqualTo(clean);
        assertThat(read(LESSON.replace("\n", "\r")).lessons()).isEqualTo(clean);
    }

    @Test
    void anotherEncodingIsNamedAsTheCause() throws IOException {
        Files.writeString(folder.resolve("a.md"), LESSON, ISO_8859_1);
        Files.writeString(folder.resolve("b.md"), LESSON, UTF_16);

        assertThat(LessonFolder.read(folder).problems())
                .containsExactly(
                        "a.md: It is not UTF-8: line 4 has the byte 0xF6. Save it as UTF-8.",
                        "b.md: It holds NUL bytes, so it is binary or UTF-16. Save it as UTF-8.");
    }

    @Test
    void listsAndCodeInTheTextAreShown() throws IOException {
        String text = "1. Push.\n2. Pop.\n\n- Look.\n\n```\nsq_pop(v, 1);\n```";

        assertThat(read(LESSON.replace("Größe is kept.", text)).lessons().get(0).paragraphs())
                .containsExactly("1. Push.", "2. Pop.", "• Look.", "`sq_pop(v, 1);`");
    }

    @Test
    void lessonsComeInTheOrderOfTheirNumbers() throws IOException {
        for (String name : List.of("10.md", "2.MD", "01.md", "README.md", "._2.md", "notes.txt")) {
            Files.writeString(folder.resolve(name), LESSON.replace("id: popping", "id: " + name));
        }

        assertThat(LessonFolder.read(folder).lessons())
                .extracting(Lesson::id)
                .containsExactly("01.md", "2.MD", "10.md");
    }

    @Test
    void aFolderWithoutLessonsIsRefused() {
        assertThatIOException().isThrownBy(() -> LessonFolder.read(folder)).withMessageContaining("no lessons");
    }
}
