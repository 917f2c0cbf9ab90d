package nuthatch.ide.lab.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import nuthatch.ide.lab.lesson.Lesson;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.state.Merge;
import nuthatch.ide.model.state.Store;
import nuthatch.vm.analysis.text.Text;
import org.jspecify.annotations.Nullable;

/** The Lab's pages and the learner's progress. Whatever is typed on any page is stored as it is typed. */
public final class Notebook {
    /** A stored format. */
    public record Progress(boolean predicted, boolean solved) {
        static final Progress NONE = new Progress(false, false);
    }

    public record Score(int solved, int exercises) {}

    private final List<Lesson> builtIn;
    private final Store.Table<Progress> progress;
    private final Store.Table<String> changedLessons;
    private final Store.Table<OwnProgram> ownPrograms;
    private final ObjectProperty<String> lastKey;
    private final Map<LabPage, Document> documents = new HashMap<>();
    private final ReadOnlyObjectWrapper<LabPage> current;
    private final ReadOnlyObjectWrapper<Score> score = new ReadOnlyObjectWrapper<>();
    private List<Lesson> teachers = List.of();
    private @Nullable LabPage recording;

    public Notebook(List<Lesson> builtIn, Store state) {
        this.builtIn = builtIn;
        progress = state.table("labProgress", Progress.class, Merge.ofFields(Progress.class, Progress.NONE));
        changedLessons = state.table(
                "labLessonTexts",
                String.class,
                new PageConflictResolver<>((key, text) -> new OwnProgram(LabPage.fileNameOf(key), text)));
        ownPrograms =
                state.table(OwnProgram.TABLE, OwnProgram.class, new PageConflictResolver<>((key, program) -> program));
        lastKey = state.property("labPage", String.class, "");
        current = new ReadOnlyObjectWrapper<>(lastPage());
        current.subscribe(page -> countSolved());
    }

    /** A teacher's lessons, if any are open, and then the Lab's own. */
    public List<Lesson> lessons() {
        return Stream.concat(teachers.stream(), builtIn.stream()).toList();
    }

    /** The lessons among which a page is numbered, and its progress is counted. */
    public List<Lesson> courseOf(LabPage page) {
        return page.lesson() == null || page.isBuiltIn() ? builtIn : teachers;
    }

    /** Replaces those that are open. The page that was last turned to shows, if it is among them. */
    public void setTeachersLessons(List<Lesson> lessons) {
        teachers = lessons;
        if (current.get().kind() != LabPage.Kind.RECORDING) {
            current.set(lastPage());
        }
        documents
                .keySet()
                .removeIf(page -> page.lesson() != null && !courseOf(page).contains(page.lesson()));
        countSolved();
    }

    public Optional<LabPage> recording() {
        return Optional.ofNullable(recording);
    }

    /** Turns to the page of a recording, in place of any other. With null, it goes back to the page before. */
    public void setRecording(@Nullable LabPage page) {
        recording = page;
        turnTo(page == null ? lastPage() : page);
    }

    private LabPage lastPage() {
        return Stream.concat(lessons().stream().flatMap(LabPage::allOf), ownPages().stream())
                .filter(page -> page.key().equals(lastKey.get()))
                .findFirst()
                .orElse(LabPage.programOf(lessons().get(0)));
    }

    public ObservableValue<LabPage> current() {
        return current.getReadOnlyProperty();
    }

    public void turnTo(LabPage page) {
        if (page.kind() != LabPage.Kind.RECORDING) {
            lastKey.set(page.key());
        }
        if (!page.equals(current.get())) {
            current.set(page);
        }
    }

    public Document documentOf(LabPage page) {
        return documents.computeIfAbsent(page, this::open);
    }

    /** Whether a page has the very text that its lesson gives it. */
    public boolean isPristine(LabPage page) {
        return page.kind() != LabPage.Kind.OWN && !changedLessons.entries().containsKey(page.key());
    }

    /** Gives a lesson's page its first text again, as a step that can be undone. */
    public void reset(LabPage page) {
        documentOf(page).rewrite(Text.of(page.original()));
    }

    public List<LabPage> ownPages() {
        return ownPrograms.entries().entrySet().stream()
                .map(entry -> ownPage(entry.getKey(), entry.getValue().name()))
                .toList();
    }

    /** Turns to a new page, so that no other is written over. A name that is taken gets a number. */
    public void addOwn(String name, String text) {
        OwnProgram program =
                new OwnProgram(name, text).among(ownPrograms.entries().values());
        // Two instances that share the store must not pick the same key.
        String key = UUID.randomUUID().toString();
        ownPrograms.put(key, program);
        turnTo(ownPage(key, program.name()));
    }

    public void removeOwn(LabPage page) {
        ownPrograms.remove(page.key());
        turnTo(ownPages().stream().reduce((earlier, later) -> later).orElse(LabPage.programOf(builtIn.get(0))));
        documents.remove(page);
    }

    public Progress progressIn(Lesson lesson) {
        return progress.entries().getOrDefault(lesson.key(), Progress.NONE);
    }

    /** That of the current page's course. */
    public ObservableValue<Score> score() {
        return score.getReadOnlyProperty();
    }

    public void markPredicted(Lesson lesson) {
        progress.put(lesson.key(), new Progress(true, progressIn(lesson).solved()));
    }

    public void markSolved(Lesson lesson) {
        progress.put(lesson.key(), new Progress(progressIn(lesson).predicted(), true));
        countSolved();
    }

    private void countSolved() {
        List<Lesson> course = courseOf(current.get());
        score.set(new Score(
                (int) course.stream()
                        .filter(lesson -> progressIn(lesson).solved())
                        .count(),
                course.size()));
    }

    private static LabPage ownPage(String key, String name) {
        return new LabPage(key, LabPage.Kind.OWN, name, null, "");
    }

    private Document open(LabPage page) {
        OwnProgram own = ownPrograms.entries().get(page.key());
        String text = own != null ? own.text() : changedLessons.entries().getOrDefault(page.key(), page.original());
        var document = new Document(new Origin.Untitled(page.fileName()), Text.of(text));
        document.onEdit(edit -> store(page, document.text().toString()));
        return document;
    }

    private void store(LabPage page, String text) {
        if (page.kind() == LabPage.Kind.OWN) {
            ownPrograms.put(page.key(), new OwnProgram(page.title(), text));
        } else if (text.equals(page.original())) {
            changedLessons.remove(page.key());
        } else {
            changedLessons.put(page.key(), text);
        }
    }
}
