package nuthatch.ide;

import java.util.List;
import nuthatch.debugger.local.LocalSession;
import nuthatch.ide.action.Action;
import nuthatch.ide.action.Actions;
import nuthatch.ide.breakpoints.BreakpointActions;
import nuthatch.ide.breakpoints.BreakpointMarks;
import nuthatch.ide.breakpoints.Breakpoints;
import nuthatch.ide.breakpoints.BreakpointsPane;
import nuthatch.ide.console.Console;
import nuthatch.ide.debug.DebugModel;
import nuthatch.ide.debugview.ConsoleView;
import nuthatch.ide.debugview.DebugPanes;
import nuthatch.ide.dialogs.Sheets;
import nuthatch.ide.launch.Launcher;
import nuthatch.ide.launch.RunActions;
import nuthatch.ide.layout.Deferred;
import nuthatch.ide.layout.WindowLayout;
import nuthatch.ide.marks.DifferenceStrip;
import nuthatch.ide.measure.MeasurementParts;
import nuthatch.ide.state.Store;
import nuthatch.ide.tabs.EditorTabs;
import nuthatch.ide.task.Tasks;
import nuthatch.ide.timeline.TimeTravel;
import nuthatch.ide.workspace.Workspace;

/** Makes and joins the parts of the window that run scripts, for the {@link Workbench}. */
final class DebuggingParts {
    final BreakpointMarks breakpointMarks;
    final MeasurementParts measuring;
    final DebugPanes panes;
    final Action showConsole;

    private final WindowLayout frame;
    private final BreakpointActions breakpointActions;
    private final BreakpointsPane breakpointsPane;
    private final RunActions runActions;
    private final TimeTravel timeTravel;

    DebuggingParts(
            LocalSession session,
            DebugModel debugger,
            Console console,
            Breakpoints breakpoints,
            Workspace workspace,
            WindowLayout frame,
            Sheets sheets,
            Store state,
            Tasks tasks) {
        this.frame = frame;
        breakpointActions = new BreakpointActions(breakpoints, workspace, sheets);
        breakpointMarks = new BreakpointMarks(breakpoints, breakpointActions);
        breakpointsPane = new BreakpointsPane(breakpoints, breakpointActions, workspace);
        measuring = new MeasurementParts(workspace, debugger.files(), tasks);
        runActions = new RunActions(
                new Launcher(session, workspace, debugger, console, state, tasks), debugger, workspace, sheets);
        timeTravel = new TimeTravel(debugger, sheets);
        panes = new DebugPanes(debugger, breakpoints, frame, state, tasks, timeTravel::whoSet);
        frame.addBelowEditors(new Deferred(
                () -> timeTravel.timeline(runActions.nextFrame),
                debugger.timeline().map(kept -> true).orElse(false)));
        frame.addBelowEditors(DifferenceStrip.of(debugger, workspace, runActions.restart));
        showConsole =
                ConsoleView.addTo(frame, console, debugger, workspace, state).shortcut("Shortcut+Shift+Y");
    }

    /** Adds the list of breakpoints to the dock, and returns the action that shows it. */
    Action addBreakpointsPane() {
        return frame.dock().add(breakpointsPane.panel());
    }

    void addActions(Actions actions, EditorTabs tabs) {
        List<Action> measuredRuns = measuring.addTo(frame, actions, runActions);
        runActions.addActions(actions, measuredRuns);
        timeTravel.addActions(actions);
        panes.addActions(
                actions,
                () -> tabs.activeEditor()
                        .map(editor -> editor.area().getSelectedText())
                        .orElse(""));
        breakpointActions.addActions(actions);
    }
}
