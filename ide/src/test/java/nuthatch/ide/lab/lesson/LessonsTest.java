package nuthatch.ide.lab.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nuthatch.debugger.lab.HostProgram;
import nuthatch.debugger.lab.HostRunResult;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.ide.model.disk.Resources;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LessonsTest {
    private static final List<Lesson> LESSONS = Lessons.load();

    static Stream<Named<Lesson>> lessons() {
        return LESSONS.stream().map(lesson -> Named.of(lesson.title(), lesson));
    }

    @Test
    void theIndexListsEveryLesson() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/nuthatch/ide/lab/lesson"))) {
            assertThat(files.map(file -> file.getFileName().toString()).filter(name -> name.endsWith(".md")))
                    .containsExactlyInAnyOrderElementsOf(
                            Resources.text(Lessons.class, "index.txt").lines().toList());
        }
    }

    @Test
    void lineEndsAndWrappedParagraphsMakeNoDifference() {
        String file = Resources.text(Lessons.class, "010.md");
        String edited = file.replace(" You push values", "\nYou push values")
                .replace("\n", "\r\n")
                .strip();

        assertThat(LessonParser.parse(edited, null, List.of())).isEqualTo(LessonParser.parse(file, null, List.of()));
    }

    @Test
    void progressIsStillFoundUnderTheKeysOfTheFirstRelease() {
        assertThat(LESSONS)
                .extracting(Lesson::key)
                .contains(
                        ("first-push tables compile call results compiler-messages bindings failure native declaration"
                                        + " free-variables throw tail-call userdata release-hook userpointer error-handler")
                                .split(" "));
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void theProgramMakesOnlyTheMistakesThatItIsAbout(Lesson lesson) {
        HostRunResult outcome = HostProgram.of(lesson.program()).run();

        assertThat(outcome.fault()).isNull();
        assertThat(outcome.mistakes().stream().map(Mistake::kind))
                .as("%s", outcome.mistakes())
                .containsExactlyInAnyOrderElementsOf(lesson.shows());
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void theAnswerIsWhatTheStackReallyHolds(Lesson lesson) {
        Lesson.Question question = lesson.question();
        List<JsonObject> events = new ArrayList<>();
        HostProgram.of(lesson.program())
                .trace(event -> events.add(JsonParser.parseString(event).getAsJsonObject()));
        JsonObject call = events.stream()
                .filter(event -> event.has("line") && event.get("line").getAsInt() == question.line() + 1)
                .findFirst()
                .orElseThrow();

        assertThat(call.getAsJsonArray("stack").asList().stream().map(JsonElement::getAsString))
                .containsExactlyElementsOf(question.choices().get(question.answer()));
        assertThat(question.choices()).hasSizeGreaterThan(2).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void theExerciseFailsUntilItIsSolved(Lesson lesson) {
        Exercise exercise = lesson.exercise();
        Exercise.Grade before = exercise.check(exercise.start());
        Exercise.Grade after = exercise.check(exercise.solution());

        assertThat(before.solved()).isFalse();
        assertThat(before.remark()).doesNotContain("does not compile");
        assertThat(after.solved()).as(after.remark()).isTrue();
    }

    @Test
    void spacesAtTheEndsOfLinesDoNotCount() {
        Exercise exercise = new Exercise("", "", "", "a  \nb\nc\n", List.of());

        assertThat(exercise.check("puts(\"a\"); puts(\"b \"); puts(\"c\");").solved())
                .isTrue();
        assertThat(exercise.check("puts(\"a b\"); puts(\"c\");").solved()).isFalse();
    }

    @Test
    void printingTheAnswerIsNoSolution() {
        Exercise exercise = new Exercise("", "", "", "22\n", List.of("sq_getinteger"));

        assertThat(exercise.check("printf(\"22\\n\");").remark()).contains("through `sq_getinteger`");
        assertThat(exercise.check("\nint x = ;").remark()).startsWith("Line 2 does not compile.");
    }
}
