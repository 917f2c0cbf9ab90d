package nuthatch.ide.lab.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import nuthatch.ide.lab.lesson.Lesson;
import nuthatch.ide.lab.lesson.LessonFolder;
import nuthatch.ide.lab.lesson.Lessons;
import nuthatch.ide.model.disk.Resources;
import nuthatch.ide.model.state.Folders;
import nuthatch.ide.model.state.UserStorage;
import nuthatch.ide.model.task.ManualTasks;
import nuthatch.vm.analysis.text.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NotebookTest {
    private static final List<Lesson> LESSONS = Lessons.load();
    private static final Lesson SECOND = LESSONS.get(1);

    @TempDir
    Path home;

    /** Opens the notebook as a new start of the program would, and quits. */
    private void visit(Consumer<Notebook> use) {
        try (var userData = new UserStorage(new Folders(home, home), new ManualTasks())) {
            use.accept(new Notebook(LESSONS, userData.state()));
        }
    }

    private static void type(Notebook notebook, LabPage page, String text) {
        notebook.documentOf(page).replace(Position.START, Position.START, text);
    }

    private static String textOf(Notebook notebook, LabPage page) {
        return notebook.documentOf(page).text().toString();
    }

    @Test
    void keepsProgressThePlaceAndWhatWasTypedIntoALesson() {
        LabPage exercise = LabPage.exerciseOf(SECOND);
        visit(notebook -> {
            notebook.turnTo(exercise);
            type(notebook, exercise, "// mine\n");
            notebook.markSolved(SECOND);
            notebook.markPredicted(SECOND);
        });

        visit(notebook -> {
            assertThat(notebook.current().getValue()).isEqualTo(exercise);
            assertThat(notebook.progressIn(SECOND)).isEqualTo(new Notebook.Progress(true, true));
            assertThat(notebook.score().getValue().solved()).isEqualTo(1);
            assertThat(textOf(notebook, exercise)).isEqualTo("// mine\n" + exercise.original());
            notebook.reset(exercise);
            assertThat(notebook.isPristine(exercise)).isTrue();
            notebook.documentOf(exercise).undo();
            assertThat(textOf(notebook, exercise)).startsWith("// mine");
        });
    }

    @Test
    void aTeachersLessonSharesNothingWithAnotherOfTheSameId() throws IOException {
        List<Lesson> mine = copyOfFirstLesson("mine");
        List<Lesson> yours = copyOfFirstLesson("yours");
        LabPage exercise = LabPage.exerciseOf(mine.get(0));
        visit(notebook -> {
            notebook.setTeachersLessons(mine);
            notebook.turnTo(exercise);
            type(notebook, exercise, "// mine\n");
            notebook.markSolved(mine.get(0));
        });

        visit(notebook -> {
            for (Lesson other : List.of(LESSONS.get(0), yours.get(0))) {
                assertThat(notebook.progressIn(other).solved()).isFalse();
                assertThat(notebook.isPristine(LabPage.exerciseOf(other))).isTrue();
            }
            notebook.setTeachersLessons(mine);
            assertThat(notebook.current().getValue()).isEqualTo(exercise);
            assertThat(exercise.fileName()).isEqualTo("first-push-exercise.cpp");
            assertThat(textOf(notebook, exercise)).startsWith("// mine");
            assertThat(notebook.score().getValue()).isEqualTo(new Notebook.Score(1, 1));
            notebook.setTeachersLessons(List.of());
            assertThat(notebook.score().getValue()).isEqualTo(new Notebook.Score(0, LESSONS.size()));
        });
    }

    private List<Lesson> copyOfFirstLesson(String name) throws IOException {
        Path folder = Files.createDirectory(home.resolve(name));
        Files.writeString(folder.resolve("1.md"), Resources.text(Lessons.class, "010.md"));
        return LessonFolder.read(folder).lessons();
    }

    @Test
    void aNewProgramNeverTakesThePlaceOfAnother() {
        visit(notebook -> {
            notebook.addOwn("host.cpp", "");
            type(notebook, notebook.current().getValue(), "// größer\n");
            notebook.addOwn("host.cpp", "sq_pushnull(v);\r\n");
        });

        visit(notebook -> {
            assertThat(notebook.ownPages()).extracting(LabPage::title).containsExactly("host.cpp", "host-2.cpp");
            assertThat(notebook.ownPages().stream().map(page -> textOf(notebook, page)))
                    .containsExactly("// größer\n", "sq_pushnull(v);\r\n");
            notebook.removeOwn(notebook.current().getValue());
        });
        visit(notebook ->
                assertThat(notebook.ownPages()).extracting(LabPage::title).containsExactly("host.cpp"));
    }

    @Test
    void readsTheFirstFormat() throws IOException {
        Files.writeString(home.resolve("state.json"), """
                {"version": 1,
                 "labProgress": {"tables": {"predicted": false, "solved": true}},
                 "labLessonTexts": {"tables/exercise": "int a;"},
                 "labPrograms": {"key": {"name": "mine.cpp", "text": "int b;"}},
                 "labPage": "key"}
                """);

        visit(notebook -> {
            Lesson tables = LESSONS.stream()
                    .filter(lesson -> lesson.id().equals("tables"))
                    .findFirst()
                    .orElseThrow();
            assertThat(notebook.progressIn(tables).solved()).isTrue();
            assertThat(textOf(notebook, LabPage.exerciseOf(tables))).isEqualTo("int a;");
            assertThat(textOf(notebook, notebook.current().getValue())).isEqualTo("int b;");
        });
    }

    @Test
    void twoWindowsThatEditOneProgramKeepBothTextsInJustTwoPrograms() {
        visit(notebook -> notebook.addOwn("host.cpp", "old"));

        List<String> told = inTwoWindows((first, second) -> {
            for (String digit : List.of("1", "2", "3")) {
                first.accept(notebook -> type(notebook, notebook.ownPages().get(0), "a" + digit));
                second.accept(notebook -> type(notebook, notebook.ownPages().get(0), "b" + digit));
            }
        });

        assertThat(storedPrograms()).containsExactly("host.cpp: a3a2a1old", "host-2.cpp: b3b2b1old");
        assertThat(told).singleElement().asString().contains("host-2.cpp");
    }

    @Test
    void aCopyThatALaterWindowHasEditedIsNotOverwrittenEither() {
        visit(notebook -> notebook.addOwn("host.cpp", ""));

        inTwoWindows((first, second) -> {
            first.accept(notebook -> type(notebook, notebook.ownPages().get(0), "a"));
            second.accept(notebook -> type(notebook, notebook.ownPages().get(0), "b"));
            visit(notebook -> type(notebook, notebook.ownPages().get(1), "c"));
            second.accept(notebook -> type(notebook, notebook.ownPages().get(0), "b"));
        });

        assertThat(storedPrograms()).containsExactly("host.cpp: a", "host-2.cpp: cb", "host-3.cpp: bb");
    }

    @Test
    void twoWindowsKeepEachOthersTextAndProgressInALesson() {
        LabPage exercise = LabPage.exerciseOf(SECOND);

        inTwoWindows((first, second) -> {
            first.accept(notebook -> type(notebook, exercise, "a"));
            first.accept(notebook -> notebook.markSolved(SECOND));
            second.accept(notebook -> type(notebook, exercise, "b"));
            second.accept(notebook -> notebook.markPredicted(SECOND));
            second.accept(notebook -> notebook.reset(exercise));
        });

        assertThat(storedPrograms()).containsExactly(exercise.fileName() + ": b" + exercise.original());
        visit(notebook -> {
            assertThat(textOf(notebook, exercise)).isEqualTo("a" + exercise.original());
            assertThat(notebook.progressIn(SECOND)).isEqualTo(new Notebook.Progress(true, true));
        });
    }

    @Test
    void anEditOutlastsADeletionInAWindowThatHasNotSeenIt() {
        visit(notebook -> notebook.addOwn("host.cpp", ""));

        inTwoWindows((first, second) -> {
            first.accept(notebook -> type(notebook, notebook.ownPages().get(0), "a"));
            second.accept(notebook -> notebook.removeOwn(notebook.ownPages().get(0)));
        });

        assertThat(storedPrograms()).containsExactly("host.cpp: a");
    }

    /** Does something in an open notebook, and lets it be stored. */
    private interface Window extends Consumer<Consumer<Notebook>> {}

    /** Answers with what the user was told. */
    private List<String> inTwoWindows(BiConsumer<Window, Window> use) {
        var told = new ArrayList<String>();
        use.accept(openWindow(told), openWindow(told));
        return told;
    }

    private Window openWindow(List<String> told) {
        var tasks = new ManualTasks();
        var userData = new UserStorage(new Folders(home, home), tasks);
        userData.onTrouble(told::add);
        var notebook = new Notebook(LESSONS, userData.state());
        return action -> {
            action.accept(notebook);
            tasks.settle();
        };
    }

    private List<String> storedPrograms() {
        var programs = new ArrayList<String>();
        visit(notebook ->
                notebook.ownPages().forEach(page -> programs.add(page.title() + ": " + textOf(notebook, page))));
        return programs;
    }
}
