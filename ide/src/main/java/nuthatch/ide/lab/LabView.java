package nuthatch.ide.lab;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.cards.StackView;
import nuthatch.ide.editing.cards.Views;
import nuthatch.ide.lab.code.HostPane;
import nuthatch.ide.lab.lesson.Lesson;
import nuthatch.ide.lab.look.LabNodes;
import nuthatch.ide.lab.model.LabModel;
import nuthatch.ide.lab.model.Notebook;
import nuthatch.ide.lab.model.Playback;
import nuthatch.ide.lab.model.ScriptDebugger;
import nuthatch.ide.lab.model.Subject;
import nuthatch.ide.lab.panes.CallsPane;
import nuthatch.ide.lab.panes.LessonPane;
import nuthatch.ide.lab.panes.OutputPane;
import nuthatch.ide.lab.panes.ScriptPane;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.layout.Focus;
import nuthatch.ide.shell.layout.Labels;
import org.fxmisc.richtext.CodeArea;

/** Joins the Lab's models, panes and menus. */
final class LabView implements AutoCloseable {

    private final ScriptDebugger scripts;
    private final Playback playback;
    private final HostPane host;
    private final RecordingActions recordings;
    private final StackPane placeOfNotices = new StackPane();
    private final Actions actions = new Actions();
    private final BorderPane view = new BorderPane();

    LabView(List<Lesson> lessons, LabServices around, Action leave) {
        var notebook = new Notebook(lessons, around.userData().state());
        ObjectProperty<Boolean> animated = around.userData().settings().property("labAnimation", Boolean.class, true);
        scripts = new ScriptDebugger(around.tasks(), around.prompts(), around.picker());
        var model = new LabModel(scripts, around.tasks());
        playback = model.playback;
        host = new HostPane(notebook, model, around.tasks());
        recordings = new RecordingActions(notebook, model, around);
        var own = new OwnPrograms(notebook, around, recordings::open);
        var teachers = new TeachersLessons(notebook, around);
        var lesson = new LessonPane(
                notebook,
                model,
                around.tasks(),
                around.picks(),
                List.of(own.create, own.open, recordings.open, teachers.open),
                List.of(own.save, own.delete));
        var controls = new LabRunControls(playback);
        Node calls = new CallsPane(playback.picture(), scripts, host::bringIntoSight).view();
        Node output = OutputPane.of(playback.picture());
        var column = new StackColumn(model);
        Node stack = column.view(animated);
        Node steps = controls.view();
        var layout = new LabLayout(new LabLayout.Panes(
                lesson.view(),
                steps,
                host.view(),
                new ScriptPane(scripts, playback.picture()).view(),
                calls,
                output,
                stack));
        List<Node> panes = List.of(lesson.view(), steps, host.view(), stack, calls, output, placeOfNotices);

        actions.add(MainMenu.FILE, own.create, own.open, own.save, own.delete);
        actions.add(MainMenu.FILE, recordings.open, recordings.close);
        actions.add(MainMenu.FILE, teachers.open, teachers.reload, teachers.close);
        actions.add(MainMenu.FILE, leave);
        addEditing(actions);
        actions.add(
                MainMenu.VIEW,
                layout.showLesson,
                new Action("Animate the Stack", () -> animated.set(!animated.get())).checkedWhen(animated));
        around.commonActions().accept(actions);
        actions.add(MainMenu.GO, lesson.showContents, lesson.previous, lesson.next, lesson.switchPart);
        actions.add(
                MainMenu.GO,
                new Action("Host Code", host::focus).shortcut("Shortcut+1"),
                new Action("Next Pane", () -> cycle(panes, 1)).shortcut("F6"),
                new Action("Previous Pane", () -> cycle(panes, -1)).shortcut("Shift+F6"));
        controls.addActions(actions);
        column.addActions(actions);
        actions.add(
                MainMenu.RUN,
                new Action("Toggle Breakpoint", host::toggleBreakpoint)
                        .icon(Icon.BREAKPOINT)
                        .shortcut("F9"),
                lesson.check);

        view.setTop(Views.styled(
                new HBox(
                        Icon.NUTHATCH.node(22),
                        actions.menuBar(),
                        Labels.spring(),
                        Icon.LAB.node(),
                        Labels.styled("Stack Lab", "lab-name"),
                        Labels.spring(),
                        Views.styled(layout.showLesson.button(), "quiet"),
                        Views.styled(leave.button(), "quiet")),
                "top-bar"));
        view.setCenter(new BorderPane(layout.view(), placeOfNotices, null, null, null));
        view.getStyleClass().addAll("frame", "lab");
        view.getStylesheets().addAll(StackView.STYLESHEET, LabNodes.STYLESHEET);
        actions.installShortcuts(view, around.keymap());
        notebook.current().subscribe((before, now) -> host.focus());
        model.checked().subscribe(checked -> layout.setOnlyChecking(checked.hasOnlyFunctions()));
        model.subject().map(Subject.Recorded.class::isInstance).subscribe(layout::setRecorded);
        lesson.setOnAttention(layout::revealLesson);
        playback.picture()
                .subscribe(picture -> layout.follow(picture, model.subject().getValue() instanceof Subject.Live));
    }

    Node view() {
        return view;
    }

    /** Both sets of menus are in one scene, and the keys of each must not work from the other's part of the window. */
    void keepApartFrom(Node rest, Actions ofRest) {
        actions.keepKeysFromMenus(rest);
        ofRest.keepKeysFromMenus(view);
    }

    void enter(Node notices) {
        placeOfNotices.getChildren().setAll(notices);
        // A split pane has no children until it has been styled.
        view.applyCss();
        host.focus();
    }

    void openRecording(Path file) {
        recordings.open(file);
    }

    void leave() {
        playback.pause();
    }

    @Override
    public void close() {
        playback.stop();
        recordings.release();
        scripts.close();
    }

    /** A pane that has made room for another is passed over. */
    private static void cycle(List<Node> panes, int direction) {
        Focus.cycle(panes.stream().filter(pane -> pane.getScene() != null).toList(), direction);
    }

    private void addEditing(Actions actions) {
        actions.add(
                MainMenu.EDIT,
                editing("Undo", "Shortcut+Z", CodeArea::undo),
                editing("Redo", "Shortcut+Y", CodeArea::redo));
        actions.add(
                MainMenu.EDIT,
                editing("Cut", "Shortcut+X", CodeArea::cut),
                new Action("Copy", () -> host.editor().area().copy()).shortcutOfControls("Shortcut+C"),
                editing("Paste", "Shortcut+V", CodeArea::paste));
        actions.add(MainMenu.EDIT, new Action("Complete", host::complete).shortcut("Ctrl+Space"));
    }

    private Action editing(String title, String keys, Consumer<CodeArea> effect) {
        return new Action(title, () -> {
                    CodeArea area = host.editor().area();
                    if (area.isEditable()) {
                        effect.accept(area);
                    }
                })
                .shortcutOfControls(keys);
    }
}
