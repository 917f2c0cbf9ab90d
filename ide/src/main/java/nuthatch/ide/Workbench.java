package nuthatch.ide;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import nuthatch.icons.Icon;
import nuthatch.ide.about.About;
import nuthatch.ide.action.Action;
import nuthatch.ide.action.Actions;
import nuthatch.ide.action.Topic;
import nuthatch.ide.brackets.BracketMatching;
import nuthatch.ide.brackets.PairKeys;
import nuthatch.ide.breakpoints.BreakpointActions;
import nuthatch.ide.breakpoints.BreakpointMarks;
import nuthatch.ide.breakpoints.Breakpoints;
import nuthatch.ide.breakpoints.BreakpointsPane;
import nuthatch.ide.callout.CalloutLayer;
import nuthatch.ide.console.Console;
import nuthatch.ide.debug.Debugger;
import nuthatch.ide.debugview.ConsoleView;
import nuthatch.ide.debugview.DebugPanes;
import nuthatch.ide.debugview.RunIndicator;
import nuthatch.ide.dialogs.SheetPrompts;
import nuthatch.ide.dialogs.Sheets;
import nuthatch.ide.editor.CaretBlink;
import nuthatch.ide.editor.LineNumbers;
import nuthatch.ide.fault.Faults;
import nuthatch.ide.files.FilesPane;
import nuthatch.ide.fold.Folding;
import nuthatch.ide.highlight.Highlighting;
import nuthatch.ide.hover.Hover;
import nuthatch.ide.indent.IndentKeys;
import nuthatch.ide.insight.IndexIndicator;
import nuthatch.ide.insight.Insight;
import nuthatch.ide.lab.StackLab;
import nuthatch.ide.lab.Surroundings;
import nuthatch.ide.launch.Launcher;
import nuthatch.ide.launch.RunActions;
import nuthatch.ide.layout.Deferred;
import nuthatch.ide.layout.Frame;
import nuthatch.ide.lines.LineActions;
import nuthatch.ide.marks.DifferenceStrip;
import nuthatch.ide.marks.StopMarks;
import nuthatch.ide.marks.ValueHover;
import nuthatch.ide.measure.Measuring;
import nuthatch.ide.navigate.GoTo;
import nuthatch.ide.navigate.Palette;
import nuthatch.ide.navigate.Trail;
import nuthatch.ide.notice.Notices;
import nuthatch.ide.pick.QuickPick;
import nuthatch.ide.problems.ProblemMarks;
import nuthatch.ide.problems.ProblemSteps;
import nuthatch.ide.problems.Problems;
import nuthatch.ide.problems.ProblemsPane;
import nuthatch.ide.resume.Resuming;
import nuthatch.ide.search.FindBar;
import nuthatch.ide.search.SearchPane;
import nuthatch.ide.state.UserData;
import nuthatch.ide.status.Status;
import nuthatch.ide.status.StatusBar;
import nuthatch.ide.tabs.EditActions;
import nuthatch.ide.tabs.EditorTabs;
import nuthatch.ide.tabs.FileActions;
import nuthatch.ide.tabs.OutsideChanges;
import nuthatch.ide.task.HeldTasks;
import nuthatch.ide.task.Polling;
import nuthatch.ide.task.Tasks;
import nuthatch.ide.theme.Appearance;
import nuthatch.ide.theme.Zoom;
import nuthatch.ide.timeline.TimeTravel;
import nuthatch.ide.welcome.WelcomePage;
import nuthatch.ide.workspace.FilePicker;
import nuthatch.ide.workspace.Workspace;

/** Makes the models and the parts of the window, and joins them. This is the only class that knows them all. */
final class Workbench {
    final Workspace workspace;
    final Breakpoints breakpoints;
    final Insight insight;
    final Problems problems;
    final Console console;
    final Debugger debugger;
    final Frame frame;
    final Actions actions = new Actions();
    final EditorTabs tabs;
    final QuickPick picks;
    final Notices notices = new Notices();
    final Resuming resuming;
    final Faults faults;

    private final Stage stage;
    private final HeldTasks analysis;
    private final BooleanProperty started = new SimpleBooleanProperty();

    /** Fills a stage, for {@link #show}. */
    Workbench(Stage stage, FilePicker picker, UserData userData, Tasks tasks) {
        this.stage = stage;
        var appearance = new Appearance(userData.settings());
        picks = new QuickPick(tasks);
        userData.onTrouble(trouble -> notices.show(Icon.WARNING, trouble));
        var sheets = new Sheets();
        var zoom = new Zoom(sheets, userData.settings());
        var prompts = new SheetPrompts(sheets);
        frame = new Frame(userData.state());
        workspace = new Workspace(tasks, prompts, picker);
        breakpoints = new Breakpoints(workspace);
        resuming = new Resuming(stage, workspace, breakpoints, userData, tasks, notices);
        faults = new Faults(userData.folders(), tasks, notices, workspace);
        analysis = new HeldTasks(tasks);
        insight = new Insight(workspace, analysis);
        problems = new Problems(workspace, tasks, insight);
        var coding = new Coding(workspace, tasks, insight, problems, picks, notices);
        console = new Console(tasks);
        debugger = new Debugger(workspace, breakpoints, console, tasks);
        var breakpointActions = new BreakpointActions(breakpoints, workspace, sheets);
        var problemMarks = new ProblemMarks(problems);
        var findBar = new FindBar(workspace, tasks);
        var measuring = new Measuring(workspace, debugger.files(), tasks);
        tabs = new EditorTabs(
                workspace,
                List.of(
                        new StopMarks(debugger),
                        new BreakpointMarks(breakpoints, breakpointActions),
                        new LineNumbers(),
                        measuring,
                        new CaretBlink(tasks),
                        new Highlighting(coding.surveys),
                        coding,
                        findBar,
                        new Folding(),
                        new BracketMatching(),
                        new PairKeys(),
                        problemMarks,
                        new Hover(new ValueHover(debugger), problemMarks, coding.fixes, coding.names),
                        new IndentKeys()));

        var fileActions = new FileActions(workspace);
        var files = new FilesPane(workspace, tasks, picks);
        var trail = new Trail(workspace, tasks);
        var problemsPane = new ProblemsPane(problems, workspace);
        var breakpointsPane = new BreakpointsPane(breakpoints, breakpointActions, workspace);
        var launcher = new Launcher(workspace, debugger, console, userData.state(), tasks);
        var runActions = new RunActions(launcher, debugger, workspace, sheets);
        var timeTravel = new TimeTravel(debugger, sheets);
        var debugPanes = new DebugPanes(debugger, breakpoints, frame, userData.state(), tasks, timeTravel::whoSet);
        var welcome = new WelcomePage(workspace, breakpoints, debugPanes::showDiagram);
        var status = new Status(workspace);
        Runnable quit = () -> resuming.quit(stage::hide);
        var picksOfLab = new QuickPick(tasks);
        var lab = new StackLab(
                new Surroundings(userData, tasks, prompts, picker, ofLab -> {
                    new Palette(picksOfLab).addActions(ofLab);
                    zoom.addActions(ofLab);
                    appearance.addActions(ofLab);
                    notices.addActions(ofLab);
                    ofLab.add(Topic.FILE, new Action("Quit", quit).shortcut("Shortcut+Q"));
                }),
                notices.view());

        frame.sidebar().panels().add(files.panel(fileActions.openFolder));
        frame.addBelowEditors(new Deferred(
                timeTravel::timeline, debugger.timeline().map(kept -> true).orElse(false)));
        frame.addBelowEditors(DifferenceStrip.of(debugger, workspace, runActions.restart));
        new Palette(picks).addActions(actions);
        trail.addActions(actions);
        new GoTo(workspace, picks, tasks).addActions(actions);
        BracketMatching.addActions(actions, tabs);
        frame.addActions(actions);
        actions.add(
                Topic.VIEW,
                ConsoleView.addTo(frame, console, debugger, workspace, userData.state())
                        .shortcut("Shortcut+Shift+Y"),
                frame.dock().add(problemsPane.panel()).shortcut("Shortcut+Shift+M"),
                frame.dock().add(breakpointsPane.panel()));
        fileActions.addActions(actions, resuming.openRecent(picks), files.actions(), quit);
        ProblemSteps.addActions(actions, tabs, problems);
        new EditActions(workspace, tabs).addActions(actions, coding.addTo(frame, actions, tabs, problemMarks));
        findBar.addActions(actions);
        SearchPane.install(frame.dock(), actions, workspace, tabs, tasks, prompts);
        List<Action> measuredRuns = measuring.addTo(frame, actions, runActions);
        new LineActions(tabs).addActions(actions);
        IndentKeys.addActions(actions, tabs);
        Folding.addActions(actions, tabs);
        zoom.addActions(actions);
        appearance.addActions(actions);
        runActions.addActions(actions, measuredRuns);
        timeTravel.addActions(actions);
        debugPanes.addActions(
                actions,
                () -> tabs.activeEditor()
                        .map(editor -> editor.area().getSelectedText())
                        .orElse(""));
        breakpointActions.addActions(actions);
        actions.add(Topic.HELP, lab.open);
        welcome.addActions(actions);
        notices.addActions(actions);
        actions.add(Topic.HELP, About.action(sheets));

        Node content = picks.over(frame.assemble(
                actions,
                lab.homeOfNotices(),
                tabs.view(
                        new Deferred(
                                () -> welcome.view(
                                        resuming::recentProjects,
                                        lab.open,
                                        fileActions.newFile,
                                        fileActions.openFile,
                                        fileActions.openFolder),
                                started.flatMap(
                                        is -> workspace.hasActiveProperty().map(has -> is && !has))),
                        findBar.view()),
                new StatusBar(
                        status,
                        RunIndicator.of(debugger),
                        problemsPane.indicator(frame.dock()),
                        new IndexIndicator(insight))));
        actions.installShortcuts(content);
        trail.listenTo(content);
        Node withLab = picksOfLab.over(lab.over(content, actions, tabs::focusEditor));
        actions.keepKeysFromMenus(withLab);
        sheets.setContent(CalloutLayer.over(withLab));

        // With a size of its own, a scene is not laid out a first time just to find one.
        stage.setScene(new Scene(zoom, stage.getWidth(), stage.getHeight()));
        appearance.dress(stage.getScene());
        new OutsideChanges(workspace, notices).watch(stage, tasks);
        Polling.whileShowing(stage, tasks, files::catchUp);
        Polling.whileShowing(stage, tasks, insight::catchUp);

        stage.titleProperty().bind(status.title());
        stage.focusedProperty().subscribe(focused -> {
            if (focused) {
                files.refresh();
                insight.refresh();
            }
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> debugger.close());
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> lab.close());
        stage.setOnCloseRequest(event -> {
            event.consume();
            if (!sheets.isAsking()) {
                quit.run();
            }
        });
    }

    /**
     * Shows the window on some paths, or on the last project.
     *
     * @param timeToDraw how long analysis, and the parts that the first picture can do without, hold back for an editor
     */
    void show(List<Path> paths, Duration timeToDraw) {
        stage.show();
        resuming.start(paths);
        workspace.afterRequests(() -> {
            started.set(true);
            analysis.after(workspace.active().isPresent() ? timeToDraw : Duration.ZERO, () -> {
                analysis.release();
                frame.settle();
                stage.getIcons()
                        .setAll(IntStream.of(16, 32, 128)
                                .mapToObj(Icon.NUTHATCH::image)
                                .toList());
            });
        });
    }
}
