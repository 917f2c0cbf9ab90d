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
import nuthatch.debugger.lab.recording.Recording;
import nuthatch.debugger.local.LocalSession;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.breakpoints.Breakpoints;
import nuthatch.ide.debugging.console.Console;
import nuthatch.ide.debugging.launch.Attacher;
import nuthatch.ide.debugging.marks.StopMarks;
import nuthatch.ide.debugging.marks.ValueHover;
import nuthatch.ide.debugging.panes.RunIndicator;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.editing.brackets.BracketMatching;
import nuthatch.ide.editing.brackets.PairKeys;
import nuthatch.ide.editing.callout.CalloutLayer;
import nuthatch.ide.editing.carets.CaretActions;
import nuthatch.ide.editing.changes.ChangeMarks;
import nuthatch.ide.editing.editor.CaretBlink;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.editor.LineNumbers;
import nuthatch.ide.editing.editor.WordWrap;
import nuthatch.ide.editing.files.FilesPane;
import nuthatch.ide.editing.fold.Folding;
import nuthatch.ide.editing.highlight.Highlighting;
import nuthatch.ide.editing.highlight.OccurrenceMarks;
import nuthatch.ide.editing.hosts.HostFiles;
import nuthatch.ide.editing.hover.Hover;
import nuthatch.ide.editing.indent.IndentKeys;
import nuthatch.ide.editing.language.IndexIndicator;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.editing.lines.LineActions;
import nuthatch.ide.editing.navigate.GoTo;
import nuthatch.ide.editing.navigate.NavigationHistory;
import nuthatch.ide.editing.navigate.Palette;
import nuthatch.ide.editing.problems.ProblemMarks;
import nuthatch.ide.editing.problems.ProblemSteps;
import nuthatch.ide.editing.problems.Problems;
import nuthatch.ide.editing.problems.ProblemsPane;
import nuthatch.ide.editing.search.FindBar;
import nuthatch.ide.editing.search.SearchPane;
import nuthatch.ide.editing.setup.ProjectSetup;
import nuthatch.ide.editing.status.Status;
import nuthatch.ide.editing.status.StatusBar;
import nuthatch.ide.editing.tabs.EditActions;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.editing.tabs.FileActions;
import nuthatch.ide.editing.tabs.OutsideChanges;
import nuthatch.ide.editing.tabs.SplitActions;
import nuthatch.ide.lab.LabServices;
import nuthatch.ide.lab.StackLab;
import nuthatch.ide.model.disk.Trash;
import nuthatch.ide.model.rewrite.Journal;
import nuthatch.ide.model.state.UserStorage;
import nuthatch.ide.model.task.HeldTasks;
import nuthatch.ide.model.task.Polling;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.FilePicker;
import nuthatch.ide.model.workspace.Prompts;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.about.About;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.Keymap;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.dialogs.SheetPrompts;
import nuthatch.ide.shell.dialogs.Sheets;
import nuthatch.ide.shell.fault.UncaughtExceptions;
import nuthatch.ide.shell.keys.KeysDialog;
import nuthatch.ide.shell.layout.Deferred;
import nuthatch.ide.shell.layout.WindowLayout;
import nuthatch.ide.shell.notice.Notices;
import nuthatch.ide.shell.pick.QuickPick;
import nuthatch.ide.shell.theme.Appearance;
import nuthatch.ide.shell.theme.Zoom;
import nuthatch.ide.startup.restore.SessionRestore;
import nuthatch.ide.startup.welcome.WelcomePage;

/** Makes the models and the parts of the window, and joins them. Only this package knows them all. */
final class Workbench {
    final Workspace workspace;
    final Breakpoints breakpoints;
    final LanguageSupport language;
    final Problems problems;
    final Console console;
    final LocalSession session = new LocalSession();
    final DebugModel debugger;
    final WindowLayout frame;
    final Actions actions = new Actions();
    final EditorTabs tabs;
    final QuickPick picks;
    final Notices notices = new Notices();
    final SessionRestore resuming;
    final UncaughtExceptions faults;

    private final Stage stage;
    private final Tasks tasks;
    private final Journal journal;
    private final Sheets sheets = new Sheets();
    private final Prompts prompts = new SheetPrompts(sheets);
    private final Appearance appearance;
    private final Zoom zoom;
    private final WordWrap wordWrap;
    private final Keymap keymap;
    private final HeldTasks analysis;
    private final CodingParts coding;
    private final HostFiles hostFiles;
    private final ProjectSetup setup;
    private final Attacher attacher;
    private final DebuggingParts debugging;
    private final ProblemMarks problemMarks;
    private final ChangeMarks changeMarks;
    private final ProblemsPane problemsPane;
    private final FindBar findBar;
    private final FileActions fileActions;
    private final FilesPane files;
    private final NavigationHistory history;
    private final WelcomePage welcome;
    private final QuickPick picksOfLab;
    private final StackLab lab;
    private final BooleanProperty started = new SimpleBooleanProperty();

    /** Builds the window in a stage, which {@link #show} then shows. Running games announce themselves in {@code agents}. */
    Workbench(
            Stage stage,
            FilePicker picker,
            Trash trash,
            UserStorage userData,
            Path agents,
            List<Integer> dagorPorts,
            Tasks tasks) {
        this.stage = stage;
        this.tasks = tasks;
        appearance = new Appearance(userData.settings());
        zoom = new Zoom(sheets, userData.settings());
        keymap = new Keymap(userData.settings());
        wordWrap = new WordWrap(userData.settings());
        frame = new WindowLayout(userData.state());
        picks = new QuickPick(tasks);
        userData.onTrouble(trouble -> notices.show(Icon.WARNING, trouble));

        workspace = new Workspace(tasks, prompts, picker);
        breakpoints = new Breakpoints(workspace);
        journal = new Journal(workspace, userData.journal(), tasks);
        resuming = new SessionRestore(stage, workspace, breakpoints, journal, userData, tasks, notices, prompts);
        faults = new UncaughtExceptions(userData.folders(), tasks, notices, workspace);
        analysis = new HeldTasks(tasks);
        language = new LanguageSupport(workspace, analysis);
        problems = new Problems(workspace, tasks, language);
        coding = new CodingParts(workspace, journal, userData.settings(), tasks, language, problems, picks, notices);
        hostFiles = new HostFiles(workspace, analysis, language, problems, frame.hostColumn());
        setup = new ProjectSetup(workspace, language, notices, sheets, userData.state(), tasks);
        console = new Console(tasks);
        debugger = new DebugModel(session, workspace, breakpoints, console, tasks);
        attacher = new Attacher(agents, dagorPorts, debugger, workspace, console, picks, notices, tasks);
        debugging = new DebuggingParts(
                session,
                attacher,
                debugger,
                console,
                breakpoints,
                workspace,
                frame,
                sheets,
                picks,
                userData.state(),
                tasks);

        problemMarks = new ProblemMarks(problems);
        changeMarks = new ChangeMarks(workspace, analysis);
        findBar = new FindBar(workspace, tasks);
        tabs = new EditorTabs(workspace, editorFeatures());
        fileActions = new FileActions(workspace);
        files = new FilesPane(workspace, trash, tasks, picks);
        frame.sidebar().panels().add(files.panel(fileActions.openFolder));
        history = new NavigationHistory(workspace, tasks);
        problemsPane = new ProblemsPane(problems, workspace, tasks, language, userData.state());
        welcome = new WelcomePage(workspace, breakpoints, debugging.panes::showDiagram);
        picksOfLab = new QuickPick(tasks);
        lab = new StackLab(
                new LabServices(userData, tasks, prompts, picker, picksOfLab, keymap, this::addActionsOfLab),
                notices.view());
        workspace.openWith(Recording.EXTENSION, lab::openRecording);

        addActions();
        assemble();
        followStage();
    }

    /** Shows the window, and then does as {@link #open}. */
    void show(List<Path> paths, Duration timeToDraw) {
        stage.show();
        open(paths, timeToDraw);
    }

    /**
     * Opens some paths, or the last project.
     *
     * @param timeToDraw how long analysis, and the parts that the first picture can do without, hold back for an editor
     */
    void open(List<Path> paths, Duration timeToDraw) {
        resuming.start(paths);
        workspace.whenIdle(() -> {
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

    /**
     * The features of every editor. Their order is that of their columns in the gutter, and that in which they are
     * offered a key.
     */
    private List<EditorFeature> editorFeatures() {
        return List.of(
                new StopMarks(debugger),
                debugging.panes.trailMark,
                debugging.breakpointMarks,
                new LineNumbers(),
                debugging.measuring,
                hostFiles,
                new CaretBlink(tasks),
                wordWrap,
                new Highlighting(coding.semanticsCache),
                new OccurrenceMarks(language, tasks),
                coding,
                findBar,
                new Folding(),
                changeMarks,
                new BracketMatching(),
                new PairKeys(),
                problemMarks,
                new Hover(new ValueHover(debugger), problemMarks, coding.fixes, coding.names),
                new IndentKeys());
    }

    /** In the order of each menu, and of the dock's panels. */
    private void addActions() {
        new Palette(picks).addActions(actions);
        history.addActions(actions);
        new GoTo(workspace, picks, tasks).addActions(actions);
        BracketMatching.addActions(actions, tabs);
        frame.addActions(actions);
        actions.add(
                MainMenu.VIEW,
                debugging.showConsole,
                frame.dock().add(problemsPane.panel()).shortcut("Shortcut+Shift+M"),
                debugging.addBreakpointsPane());
        fileActions.addActions(actions, resuming.openRecent(picks), setup.action, files.actions(), this::quit);
        ProblemSteps.addActions(actions, tabs, problems);
        new EditActions(workspace, tabs).addActions(actions, coding.addTo(frame, actions, tabs, problemMarks));
        new CaretActions(tabs).addActions(actions);
        hostFiles.addActions(actions);
        findBar.addActions(actions);
        SearchPane.install(frame.dock(), actions, workspace, journal, tabs, tasks, prompts);
        debugging.addActions(actions, tabs);
        new LineActions(tabs).addActions(actions);
        IndentKeys.addActions(actions, tabs);
        Folding.addActions(actions, tabs);
        changeMarks.addActions(actions, tabs);
        zoom.addActions(actions);
        appearance.addActions(actions);
        new SplitActions(workspace, tabs).addActions(actions);
        wordWrap.addActions(actions);
        actions.add(MainMenu.VIEW, KeysDialog.action(actions, sheets));
        actions.addKeysOfPanes();
        actions.add(MainMenu.HELP, lab.open);
        welcome.addActions(actions);
        notices.addActions(actions);
        actions.add(MainMenu.HELP, About.action(sheets));
    }

    /** Adds the window's commands that the Lab's own menus have too. */
    private void addActionsOfLab(Actions ofLab) {
        new Palette(picksOfLab).addActions(ofLab);
        zoom.addActions(ofLab);
        appearance.addActions(ofLab);
        ofLab.add(MainMenu.VIEW, KeysDialog.action(ofLab, sheets));
        notices.addActions(ofLab);
        ofLab.add(MainMenu.FILE, new Action("Quit", this::quit).shortcut("Shortcut+Q"));
    }

    private void assemble() {
        var status = new Status(workspace);
        stage.titleProperty().bind(status.title());
        var statusBar = new StatusBar(
                status,
                RunIndicator.of(debugger, attacher.status()),
                debugging.pinIndicator(),
                problemsPane.indicator(frame.dock()),
                new IndexIndicator(language));
        var whileEmpty = new Deferred(
                () -> welcome.view(
                        resuming::recentProjects,
                        lab.open,
                        fileActions.newFile,
                        fileActions.openFile,
                        fileActions.openFolder),
                started.flatMap(is -> workspace.hasActiveProperty().map(has -> is && !has)));
        Node content = picks.over(
                frame.assemble(actions, lab.homeOfNotices(), tabs.view(whileEmpty, findBar.view()), statusBar));
        actions.installShortcuts(content, keymap);
        history.listenTo(content);
        Node withLab = picksOfLab.over(lab.over(content, actions, tabs::focusEditor));
        actions.keepKeysFromMenus(withLab);
        Actions.blockTypingBehindMenus(withLab);
        sheets.setContent(CalloutLayer.over(withLab));

        // With a size of its own, a scene is not laid out a first time just to find one.
        stage.setScene(new Scene(zoom, stage.getWidth(), stage.getHeight()));
        appearance.dress(stage.getScene());
    }

    private void followStage() {
        new OutsideChanges(workspace, notices).watch(stage, tasks);
        Polling.whileShowing(stage, tasks, files::catchUp);
        Polling.whileShowing(stage, tasks, language::catchUp);
        Polling.whileShowing(stage, tasks, keymap::catchUp);
        Polling.whileShowing(stage, tasks, debugging.tests::catchUp);
        Polling.whileShowing(stage, tasks, changeMarks::catchUp);
        stage.focusedProperty().subscribe(focused -> {
            if (focused) {
                files.refresh();
                language.refresh();
            }
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> {
            attacher.close();
            debugger.close();
            debugging.tests.close();
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> lab.close());
        stage.setOnCloseRequest(event -> {
            event.consume();
            if (!sheets.isAsking()) {
                quit();
            }
        });
    }

    private void quit() {
        resuming.quit(stage::hide);
    }
}
