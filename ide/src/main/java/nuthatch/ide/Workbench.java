package nuthatch.ide;

import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import nuthatch.icons.Icon;
import nuthatch.ide.action.Actions;
import nuthatch.ide.action.Topic;
import nuthatch.ide.brackets.BracketMatching;
import nuthatch.ide.brackets.PairKeys;
import nuthatch.ide.breakpoints.BreakpointActions;
import nuthatch.ide.breakpoints.BreakpointMarks;
import nuthatch.ide.breakpoints.Breakpoints;
import nuthatch.ide.breakpoints.BreakpointsPane;
import nuthatch.ide.console.Console;
import nuthatch.ide.console.ConsolePane;
import nuthatch.ide.dialogs.SheetPrompts;
import nuthatch.ide.dialogs.Sheets;
import nuthatch.ide.editor.LineNumbers;
import nuthatch.ide.files.FilesPane;
import nuthatch.ide.fold.Folding;
import nuthatch.ide.highlight.Highlighting;
import nuthatch.ide.hover.Hover;
import nuthatch.ide.indent.IndentKeys;
import nuthatch.ide.layout.Frame;
import nuthatch.ide.lines.LineActions;
import nuthatch.ide.navigate.Palette;
import nuthatch.ide.notice.Notices;
import nuthatch.ide.pick.QuickPick;
import nuthatch.ide.problems.ProblemMarks;
import nuthatch.ide.problems.Problems;
import nuthatch.ide.problems.ProblemsPane;
import nuthatch.ide.state.Profile;
import nuthatch.ide.status.Status;
import nuthatch.ide.status.StatusBar;
import nuthatch.ide.tabs.EditActions;
import nuthatch.ide.tabs.EditorTabs;
import nuthatch.ide.tabs.FileActions;
import nuthatch.ide.task.Tasks;
import nuthatch.ide.theme.Appearance;
import nuthatch.ide.welcome.WelcomePage;
import nuthatch.ide.workspace.FilePicker;
import nuthatch.ide.workspace.Workspace;

/** Makes the models and the parts of the window, and joins them. This is the only class that knows them all. */
final class Workbench {
    private static final double SHARE_OF_SCREEN = 0.9;
    private static final double SMALL_SCREEN_HEIGHT = 850;

    final Workspace workspace;
    final Breakpoints breakpoints;
    final Problems problems;
    final Console console;
    final Frame frame = new Frame();
    final Actions actions = new Actions();
    final EditorTabs tabs;
    final QuickPick picks;
    final Notices notices = new Notices();

    /** Fills a stage, which the caller then shows. */
    Workbench(Stage stage, FilePicker picker, Profile profile, Tasks tasks) {
        var appearance = new Appearance(profile.settings());
        picks = new QuickPick(tasks);
        profile.onTrouble(trouble -> notices.show(Icon.WARNING, trouble));
        var sheets = new Sheets();
        workspace = new Workspace(tasks, new SheetPrompts(sheets), picker);
        breakpoints = new Breakpoints(workspace);
        problems = new Problems(workspace, tasks);
        console = new Console(tasks);
        var breakpointActions = new BreakpointActions(breakpoints, workspace, sheets);
        var problemMarks = new ProblemMarks(problems);
        tabs = new EditorTabs(
                workspace,
                List.of(
                        new BreakpointMarks(breakpoints, breakpointActions),
                        new LineNumbers(),
                        new Highlighting(),
                        new Folding(),
                        new BracketMatching(),
                        new PairKeys(),
                        problemMarks,
                        new Hover(problemMarks),
                        new IndentKeys()));

        var fileActions = new FileActions(workspace);
        var files = new FilesPane(workspace, tasks);
        var problemsPane = new ProblemsPane(problems, workspace);
        var breakpointsPane = new BreakpointsPane(breakpoints, breakpointActions, workspace);
        var welcome = new WelcomePage(workspace);
        var status = new Status(workspace);
        Runnable quit = () -> workspace.quit(stage::hide);

        frame.sidebar().panels().add(files.panel(fileActions.openFolder));
        new Palette(picks).addActions(actions);
        frame.addActions(actions);
        actions.add(
                Topic.VIEW,
                frame.dock().add(new ConsolePane(console).panel()).shortcut("Shortcut+Shift+Y"),
                frame.dock().add(problemsPane.panel()).shortcut("Shortcut+Shift+M"),
                frame.dock().add(breakpointsPane.panel()));
        fileActions.addActions(actions, quit);
        new EditActions(workspace, tabs).addActions(actions);
        new LineActions(tabs).addActions(actions);
        IndentKeys.addActions(actions, tabs);
        Folding.addActions(actions, tabs);
        BracketMatching.addActions(actions, tabs);
        appearance.addActions(actions);
        breakpointActions.addActions(actions);
        welcome.addActions(actions);
        notices.addActions(actions);

        Node content = picks.over(frame.assemble(
                actions,
                notices.view(),
                tabs.view(welcome.view(fileActions.newFile, fileActions.openFile, fileActions.openFolder)),
                new StatusBar(status, problemsPane.indicator(frame.dock()))));
        actions.installShortcuts(content);
        sheets.setContent(content);

        stage.setScene(new Scene(sheets));
        appearance.dress(stage.getScene());
        stage.titleProperty().bind(status.title());
        stage.focusedProperty().subscribe(focused -> {
            if (focused) {
                files.refresh();
            }
        });
        stage.setOnCloseRequest(event -> {
            event.consume();
            if (!sheets.isAsking()) {
                quit.run();
            }
        });
        dress(stage);
    }

    private static void dress(Stage stage) {
        IntStream.of(16, 32, 128).mapToObj(Icon.NUTHATCH::image).forEach(stage.getIcons()::add);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setWidth(Math.min(1600, screen.getWidth() * SHARE_OF_SCREEN));
        stage.setHeight(Math.min(1000, screen.getHeight() * SHARE_OF_SCREEN));
        stage.setMaximized(screen.getHeight() < SMALL_SCREEN_HEIGHT);
        stage.setMinWidth(640);
        stage.setMinHeight(400);
    }
}
