package nuthatch.ide;

import java.util.List;
import javafx.scene.Node;
import nuthatch.debugger.local.LocalSession;
import nuthatch.ide.debugging.breakpoints.BreakpointActions;
import nuthatch.ide.debugging.breakpoints.BreakpointMarks;
import nuthatch.ide.debugging.breakpoints.Breakpoints;
import nuthatch.ide.debugging.breakpoints.BreakpointsPane;
import nuthatch.ide.debugging.console.Console;
import nuthatch.ide.debugging.launch.Attacher;
import nuthatch.ide.debugging.launch.FixAndContinue;
import nuthatch.ide.debugging.launch.Launcher;
import nuthatch.ide.debugging.launch.PinnedScript;
import nuthatch.ide.debugging.launch.RunActions;
import nuthatch.ide.debugging.marks.DifferenceStrip;
import nuthatch.ide.debugging.measure.MeasurementParts;
import nuthatch.ide.debugging.panes.ConsoleView;
import nuthatch.ide.debugging.panes.DebugPanes;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.tests.TestParts;
import nuthatch.ide.debugging.timeline.TimeTravel;
import nuthatch.ide.debugging.writes.LateLogPoints;
import nuthatch.ide.debugging.writes.WritesPanel;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.dialogs.Sheets;
import nuthatch.ide.shell.layout.Deferred;
import nuthatch.ide.shell.layout.WindowLayout;
import nuthatch.ide.shell.pick.QuickPick;

/** Makes and joins the parts of the window that run scripts, for the {@link Workbench}. */
final class DebuggingParts {
    final BreakpointMarks breakpointMarks;
    final MeasurementParts measuring;
    final TestParts tests;
    final DebugPanes panes;
    final Action showConsole;

    private final WindowLayout frame;
    private final BreakpointActions breakpointActions;
    private final BreakpointsPane breakpointsPane;
    private final RunActions runActions;
    private final TimeTravel timeTravel;
    private final FixAndContinue fixAndContinue;

    DebuggingParts(
            LocalSession session,
            Attacher attacher,
            DebugModel debugger,
            Console console,
            Breakpoints breakpoints,
            Workspace workspace,
            WindowLayout frame,
            Sheets sheets,
            QuickPick picks,
            Store state,
            Tasks tasks) {
        this.frame = frame;
        breakpointActions = new BreakpointActions(breakpoints, workspace, sheets);
        breakpointMarks = new BreakpointMarks(breakpoints, breakpointActions);
        breakpointsPane = new BreakpointsPane(breakpoints, breakpointActions, workspace);
        measuring = new MeasurementParts(workspace, debugger.files(), tasks);
        var launcher = new Launcher(session, workspace, debugger, console, state, tasks);
        tests = new TestParts(workspace, debugger.files(), launcher, measuring::show, frame.dock(), tasks);
        runActions = new RunActions(
                launcher, new PinnedScript(workspace, state), attacher, debugger, workspace, sheets, picks);
        timeTravel = new TimeTravel(debugger, sheets);
        fixAndContinue = new FixAndContinue(debugger, sheets);
        var writes = new WritesPanel(debugger, frame.dock(), tasks);
        panes = new DebugPanes(
                debugger, workspace, breakpoints, frame, state, tasks, List.of(timeTravel::whoSet, writes::listFor));
        frame.addBelowEditors(new Deferred(
                () -> timeTravel.timeline(runActions.nextFrame),
                debugger.timeline().map(kept -> true).orElse(false)));
        frame.addBelowEditors(DifferenceStrip.of(debugger, workspace, fixAndContinue.applyEdits));
        var logPoints = new LateLogPoints(debugger, breakpoints, tasks);
        showConsole = ConsoleView.addTo(frame, console, debugger, workspace, state, logPoints.isPrinting())
                .shortcut("Shortcut+Shift+Y");
    }

    Node pinIndicator() {
        return runActions.pin.indicator();
    }

    /** Adds the list of breakpoints to the dock, and returns the action that shows it. */
    Action addBreakpointsPane() {
        return frame.dock().add(breakpointsPane.panel());
    }

    void addActions(Actions actions, EditorTabs tabs) {
        List<Action> measuredRuns = measuring.addTo(frame, actions, runActions);
        runActions.addActions(actions, measuredRuns);
        timeTravel.addActions(actions);
        fixAndContinue.addActions(actions);
        panes.addActions(
                actions,
                () -> tabs.activeEditor()
                        .map(editor -> editor.area().getSelectedText())
                        .orElse(""));
        tests.addActions(actions);
        breakpointActions.addActions(actions);
    }
}
