package nuthatch.ide.lab;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import nuthatch.icons.Icon;
import nuthatch.ide.lab.lesson.LessonFolder;
import nuthatch.ide.lab.model.LabPage;
import nuthatch.ide.lab.model.Notebook;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Phrases;
import nuthatch.vm.project.FileNames;

/** Opens a folder of lessons beside the Lab's own, and has it again at the next start. */
final class TeachersLessons {
    private static final int MOST_PROBLEMS = 8;

    private final Notebook notebook;
    private final LabServices around;
    private final ObjectProperty<String> remembered;

    final Action open = new Action("Open Lessons…", this::choose).icon(Icon.OPEN_FOLDER);
    final Action reload;
    final Action close;

    TeachersLessons(Notebook notebook, LabServices around) {
        this.notebook = notebook;
        this.around = around;
        remembered = around.userData().state().property("labLessonFolder", String.class, "");
        reload = new Action("Reload Lessons", () -> folder().ifPresent(folder -> read(folder, false)))
                .enabledWhen(remembered.map(folder -> !folder.isEmpty()));
        close = new Action("Close Lessons", this::close).enabledWhen(remembered.map(folder -> !folder.isEmpty()));
        reload.run();
    }

    private Optional<Path> folder() {
        return Optional.of(remembered.get()).filter(name -> !name.isEmpty()).flatMap(FileNames::parse);
    }

    private void choose() {
        around.picker().folderToOpen(Path.of(System.getProperty("user.home"))).ifPresent(folder -> read(folder, true));
    }

    private void read(Path folder, boolean turnToIt) {
        around.onDisk("Could not open the lessons in " + folder, () -> LessonFolder.read(folder), read -> {
            remembered.set(read.path().toString());
            notebook.setTeachersLessons(read.lessons());
            if (turnToIt && !read.lessons().isEmpty()) {
                notebook.turnTo(LabPage.programOf(read.lessons().get(0)));
            }
            if (!read.problems().isEmpty()) {
                tell(read.problems());
            }
        });
    }

    private void tell(List<String> problems) {
        int untold = problems.size() - MOST_PROBLEMS;
        around.prompts()
                .tellFailure(
                        "Could not read " + Phrases.count(problems.size(), "lesson"),
                        problems.stream().limit(MOST_PROBLEMS).collect(Collectors.joining("\n\n"))
                                + (untold > 0 ? "\n\nAnd " + untold + " more." : ""));
    }

    private void close() {
        remembered.set("");
        notebook.setTeachersLessons(List.of());
    }
}
