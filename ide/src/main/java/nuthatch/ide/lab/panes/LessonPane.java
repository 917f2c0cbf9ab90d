package nuthatch.ide.lab.panes;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.lab.lesson.Exercise;
import nuthatch.ide.lab.lesson.Lesson;
import nuthatch.ide.lab.look.LabNodes;
import nuthatch.ide.lab.model.LabModel;
import nuthatch.ide.lab.model.LabPage;
import nuthatch.ide.lab.model.Notebook;
import nuthatch.ide.lab.model.Playback;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.ide.shell.pick.Pick;
import nuthatch.ide.shell.pick.QuickPick;

/** The words of the current page, and the way to every other. */
public final class LessonPane {
    private final Notebook notebook;
    private final Playback playback;
    private final Tasks tasks;
    private final QuickPick picks;
    private final List<Action> waysToBegin;
    private final List<Action> ofOwnPage;
    private final VBox body = Views.styled(new VBox(), "lesson-body");
    private final VBox grade = Views.styled(new VBox(), "answer");
    private final VBox found = Views.styled(new VBox(), "exhibit");
    private final VBox supplied = Views.styled(new VBox(), "exhibit");
    private final ScrollPane scroller = Views.scrolling(body);
    private final Button contents = Views.styled(new Button("", Icon.UNFOLDED.node(12)), "quiet", "contents");
    private final RecordingPane recording;
    private final Node progress;
    private final BorderPane view;
    private Runnable attention = () -> {};

    public final Action check;
    public final Action previous;
    public final Action next;
    public final Action switchPart;
    public final Action showContents = new Action("Lessons and Programs…", this::showContents).shortcut("Shortcut+P");

    /**
     * Makes the pane.
     *
     * @param waysToBegin the actions that give the user a program of their own
     * @param ofOwnPage those that act on such a program
     */
    public LessonPane(
            Notebook notebook,
            LabModel model,
            Tasks tasks,
            QuickPick picks,
            List<Action> waysToBegin,
            List<Action> ofOwnPage) {
        this.notebook = notebook;
        playback = model.playback;
        recording = new RecordingPane(model);
        this.tasks = tasks;
        this.picks = picks;
        this.waysToBegin = waysToBegin;
        this.ofOwnPage = ofOwnPage;
        check = new Action("Check My Code", this::check)
                .icon(Icon.CHECK)
                .shortcut("Shortcut+Enter")
                .enabledWhen(notebook.current().map(page -> page.kind() == LabPage.Kind.EXERCISE));
        switchPart = new Action("Exercise or Lesson", this::switchPart)
                .shortcut("Shortcut+E")
                .enabledWhen(notebook.current().map(page -> page.lesson() != null));
        previous = turning("Previous Lesson", -1).icon(Icon.BACK).shortcut("Shortcut+Page Up");
        next = turning("Next Lesson", 1).icon(Icon.FORWARD).shortcut("Shortcut+Page Down");
        contents.setContentDisplay(ContentDisplay.RIGHT);
        contents.setOnAction(event -> showContents());
        view = LabNodes.titled(scroller, contents, Labels.spring(), previous.toolButton(), next.toolButton());
        view.setId("lab-lesson");
        progress = progress();
        notebook.current().subscribe(this::show);
        model.checked().subscribe(checked -> {
            fill(found, "What the check found", CheckSummary.of(checked));
            fill(supplied, "What the Lab supplies", checked.assumptions());
        });
    }

    /** Runs when the pane has something to say that must be seen. */
    public void setOnAttention(Runnable reveal) {
        attention = reveal;
    }

    public Node view() {
        return view;
    }

    private Action turning(String title, int distance) {
        Function<LabPage, Optional<Lesson>> target = page -> Optional.ofNullable(page.lesson())
                .flatMap(from -> notebook.courseOf(page).stream()
                        .filter(to -> to.number() == from.number() + distance)
                        .findFirst());
        return new Action(
                        title,
                        () -> target.apply(notebook.current().getValue())
                                .map(LabPage::programOf)
                                .ifPresent(notebook::turnTo))
                .enabledWhen(notebook.current().map(page -> target.apply(page).isPresent()));
    }

    private void switchPart() {
        LabPage page = notebook.current().getValue();
        Lesson lesson = requireNonNull(page.lesson());
        notebook.turnTo(page.kind() == LabPage.Kind.PROGRAM ? LabPage.exerciseOf(lesson) : LabPage.programOf(lesson));
    }

    private Node progress() {
        var bar = new ProgressBar();
        bar.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(bar, Priority.ALWAYS);
        Label count = Labels.whole("", "remark");
        notebook.score().subscribe(score -> {
            bar.setProgress((double) score.solved() / score.exercises());
            count.setText(score.solved() + " of " + score.exercises() + " solved");
        });
        return Views.styled(new HBox(bar, count), "progress-row");
    }

    private void showContents() {
        var rows = new ArrayList<Pick>();
        for (Lesson lesson : notebook.lessons()) {
            boolean solved = notebook.progressIn(lesson).solved();
            rows.add(new Pick(
                    solved ? Icon.CHECK : Icon.LAB,
                    lesson.number() + "   " + lesson.title(),
                    (folderOf(lesson) + (solved ? "  solved" : "")).strip(),
                    () -> notebook.turnTo(LabPage.programOf(lesson))));
        }
        notebook.recording()
                .ifPresent(page ->
                        rows.add(0, new Pick(Icon.STACK, page.title(), "recording", () -> notebook.turnTo(page))));
        notebook.ownPages()
                .forEach(page -> rows.add(new Pick(Icon.FILE, page.title(), "", () -> notebook.turnTo(page))));
        waysToBegin.forEach(way -> rows.add(new Pick(way.icon().orElse(null), way.title(), "", way.keys(), way::run)));
        picks.choose("Type the number or name of a lesson, or of a program", rows);
    }

    private void show(LabPage page) {
        attention.run();
        boolean recorded = page.kind() == LabPage.Kind.RECORDING;
        view.setCenter(recorded ? recording.view : scroller);
        view.setBottom(recorded ? null : progress);
        if (recorded) {
            contents.setText("Recording");
        } else {
            showWords(page);
        }
    }

    private void showWords(LabPage page) {
        Lesson lesson = page.lesson();
        contents.setText(
                lesson == null
                        ? "Your programs"
                        : "Lesson " + lesson.number() + " of "
                                + notebook.courseOf(page).size());
        body.getChildren().setAll(Views.prose(page.title(), "title"));
        if (lesson != null && !page.isBuiltIn()) {
            body.getChildren().add(0, Labels.styled(folderOf(lesson), "exhibit-title"));
        }
        grade.getChildren().clear();
        if (lesson == null) {
            showOwn();
        } else {
            body.getChildren()
                    .add(Views.styled(
                            new HBox(
                                    tab("Learn", LabPage.programOf(lesson), page.kind() == LabPage.Kind.PROGRAM),
                                    tab("Exercise", LabPage.exerciseOf(lesson), page.kind() != LabPage.Kind.PROGRAM)),
                            "tabs"));
            if (page.kind() == LabPage.Kind.PROGRAM) {
                showLesson(lesson);
            } else {
                showExercise(lesson, page.kind() == LabPage.Kind.SOLUTION);
            }
        }
        scroller.setVvalue(0);
    }

    private static String folderOf(Lesson lesson) {
        return lesson.folder() == null ? "" : new Origin.OnDisk(lesson.folder()).name();
    }

    private Node tab(String title, LabPage page, boolean chosen) {
        Button tab = Views.styled(link(title, page), chosen ? "chosen" : "other");
        tab.setMaxWidth(Double.MAX_VALUE);
        tab.setPrefWidth(1);
        HBox.setHgrow(tab, Priority.ALWAYS);
        return tab;
    }

    private Button link(String title, LabPage page) {
        return new Action(title, () -> notebook.turnTo(page)).button();
    }

    private void showLesson(Lesson lesson) {
        lesson.paragraphs().forEach(paragraph -> body.getChildren().add(Views.prose(paragraph)));
        body.getChildren()
                .addAll(
                        new PredictionPane(lesson, notebook, playback).view(),
                        Views.styled(link("On to the Exercise", LabPage.exerciseOf(lesson)), "accent"));
    }

    private void showExercise(Lesson lesson, boolean isSolution) {
        Exercise exercise = lesson.exercise();
        body.getChildren()
                .addAll(
                        Views.prose(exercise.task()),
                        Views.styled(
                                new VBox(
                                        Labels.styled("It should print", "exhibit-title"),
                                        Views.prose("`" + exercise.output().strip() + "`")),
                                "exhibit"));
        if (isSolution) {
            body.getChildren()
                    .addAll(
                            Views.note(Icon.HINT, "This is one solution. Your own code is as you left it."),
                            link("Back to My Code", LabPage.exerciseOf(lesson)));
            return;
        }
        body.getChildren()
                .addAll(
                        Views.styled(
                                new FlowPane(
                                        Views.styled(check.button(), "accent"),
                                        Views.styled(link("Show a Solution", LabPage.solutionOf(lesson)), "quiet")),
                                "buttons"),
                        grade);
        if (notebook.progressIn(lesson).solved()) {
            grade.getChildren().add(Views.note(Icon.CHECK, "You have solved this one."));
            showWayOn();
        }
    }

    private static void fill(VBox exhibit, String title, List<String> sentences) {
        exhibit.getChildren().setAll(Labels.styled(title, "exhibit-title"));
        sentences.forEach(sentence -> exhibit.getChildren().add(Views.prose(sentence)));
        Views.show(exhibit, !sentences.isEmpty());
    }

    private void showOwn() {
        body.getChildren().addAll(found, supplied);
        Stream.of(
                        "Type or paste C++ that uses the stack API. The Lab follows every path of its functions, without running them. The gutter gives the depth after each line, and the cards show the stack at the caret.",
                        "A whole program can run too, and so can a few statements, for which `v` is an open VM. Nothing runs until you ask: Step (F10) goes a line at a time, and Continue (F5) to the end.",
                        "The Lab keeps this text as you type, and has it again when you come back. A file that you open is copied here, and is not changed.")
                .forEach(paragraph -> body.getChildren().add(Views.prose(paragraph)));
        var buttons = Views.styled(new FlowPane(), "buttons");
        Stream.concat(waysToBegin.stream(), ofOwnPage.stream())
                .map(Action::button)
                .forEach(buttons.getChildren()::add);
        body.getChildren().add(buttons);
    }

    private void check() {
        attention.run();
        LabPage page = notebook.current().getValue();
        Lesson lesson = requireNonNull(page.lesson());
        String code = notebook.documentOf(page).text().withLineFeeds();
        grade.getChildren().setAll(Views.note(Icon.RUN, "Running your code…"));
        Tasks.forget(tasks.inBackground(() -> lesson.exercise().check(code)).thenAccept(result -> {
            if (result.solved()) {
                notebook.markSolved(lesson);
            }
            if (page.equals(notebook.current().getValue())) {
                grade.getChildren()
                        .setAll(Views.note(
                                result.solved() ? Icon.CHECK : Icon.WARNING,
                                result.remark(),
                                result.solved() ? "solved" : "mistake"));
                if (result.solved()) {
                    showWayOn();
                }
                scroller.applyCss();
                scroller.layout();
                scroller.setVvalue(scroller.getVmax());
            }
        }));
    }

    private void showWayOn() {
        if (next.isEnabled()) {
            grade.getChildren().add(next.button());
        } else {
            grade.getChildren()
                    .addAll(
                            Views.prose(
                                    "That was the last lesson. Now paste a function of your own, and see whether it leaks."),
                            waysToBegin.get(0).button());
        }
    }
}
