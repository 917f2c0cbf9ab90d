package nuthatch.ide.debugging.panes;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.Step;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.breakpoints.Breakpoints;
import nuthatch.ide.debugging.bytecode.BytecodePane;
import nuthatch.ide.debugging.callstack.CallStack;
import nuthatch.ide.debugging.callstack.CallStackPane;
import nuthatch.ide.debugging.diagram.Diagram;
import nuthatch.ide.debugging.diagram.DiagramPane;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.DebugModel.State;
import nuthatch.ide.debugging.trail.TrailMark;
import nuthatch.ide.debugging.trail.TrailPane;
import nuthatch.ide.debugging.variables.VariablesPane;
import nuthatch.ide.debugging.variables.Watches;
import nuthatch.ide.debugging.vmstack.VmStack;
import nuthatch.ide.debugging.vmstack.VmStackPane;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.layout.Lazy;
import nuthatch.ide.shell.layout.Panel;
import nuthatch.ide.shell.layout.WindowLayout;

/**
 * The panes of a session. The call stack, the variables and the VM stack show by default; the bytecode joins them when
 * asked for, and the diagram, which needs their room, takes their place. A target that has a trail shows it
 * under the VM stack.
 */
public final class DebugPanes {
    /** A run that is over within this time leaves the window as it is. */
    private static final Duration BEFORE_SHOWING = Duration.ofMillis(700);

    private static final double SHARE_OF_CALL_STACK = 0.28;
    private static final double SHARE_OF_VM_STACK = 0.55;

    public final TrailMark trailMark;

    private final DebugModel debugger;
    private final WindowLayout frame;
    private final BooleanProperty inSession = new SimpleBooleanProperty();
    private final BooleanProperty bytecodeShown = new SimpleBooleanProperty();
    private final BooleanProperty diagramShown = new SimpleBooleanProperty();
    private final Action toggleBytecode = toggle("Bytecode", Icon.BYTECODE, bytecodeShown);
    private final Action toggleDiagram =
            toggle("Diagram", Icon.DIAGRAM, diagramShown).shortcut("Shortcut+Shift+D");
    private final ObservableValue<Boolean> hasTrail;
    private final Lazy<Panes> panes;
    private final Lazy<TrailPane> trail;

    private record Panes(VariablesPane variables, List<Panel> inspectors, Panel stack, Panel bytecode, Panel diagram) {}

    /** Each function of {@code ofVariable} makes an action, which every variable, slot, element and field then offers. */
    public DebugPanes(
            DebugModel debugger,
            Workspace workspace,
            Breakpoints breakpoints,
            WindowLayout frame,
            Store state,
            Tasks tasks,
            List<Function<DebugVariable, Action>> ofVariable) {
        this.debugger = debugger;
        this.frame = frame;
        panes = new Lazy<>(() -> {
            var variables = new VariablesPane(debugger, new Watches(state), breakpoints);
            ofVariable.forEach(variables::addToMenu);
            return new Panes(
                    variables,
                    List.of(
                            CallStackPane.of(new CallStack(debugger, tasks), debugger.files()),
                            variables.panel(addWatch(() -> ""))),
                    VmStackPane.of(new VmStack(debugger), variables::extrasFor, toggleBytecode),
                    new BytecodePane(debugger, bytecodeShown).panel(close(bytecodeShown)),
                    new DiagramPane(new Diagram(debugger, diagramShown)).panel(close(diagramShown)));
        });
        trailMark = new TrailMark(debugger.files());
        trail = new Lazy<>(() -> new TrailPane(debugger, workspace, trailMark));
        hasTrail = debugger.has(Capability.TRAIL);
        List.of(inSession, bytecodeShown, diagramShown, hasTrail)
                .forEach(shown -> shown.subscribe((was, now) -> arrange()));
        debugger.state().subscribe(now -> {
            if (now == State.DEBUGGING) {
                tasks.after(
                        BEFORE_SHOWING,
                        () -> inSession.set(inSession.get() || debugger.state().getValue() == now));
            } else {
                inSession.set(now == State.PAUSED);
            }
        });
    }

    public void showDiagram(boolean shown) {
        diagramShown.set(shown);
    }

    /** The selection, if it is within a line, is offered as a watch. */
    public void addActions(Actions actions, Supplier<String> selection) {
        actions.add(
                MainMenu.STEP,
                stepInstruction("Step Instruction", Step.INTO_INSTRUCTION)
                        .icon(Icon.STEP_INSTRUCTION)
                        .shortcut("Shortcut+F11"),
                stepInstruction("Step Over Instruction", Step.OVER_INSTRUCTION).shortcut("Shortcut+Shift+F11"));
        actions.add(MainMenu.RUN, addWatch(() -> selection.get().contains("\n") ? "" : selection.get()));
        actions.add(
                MainMenu.GO,
                alongTrail("Earlier in the Trail", 1).shortcut("F7"),
                alongTrail("Later in the Trail", -1).shortcut("Shift+F7"));
        actions.add(MainMenu.VIEW, toggleBytecode, toggleDiagram);
        actions.addLastOnToolbar(toggleDiagram);
    }

    private void arrange() {
        boolean lists = inSession.get() && !diagramShown.get();
        frame.inspectors().show(lists ? panes.get().inspectors() : List.of(), SHARE_OF_CALL_STACK);
        if (lists && hasTrail.getValue()) {
            frame.stackColumn().show(List.of(panes.get().stack(), trail.get().panel()), SHARE_OF_VM_STACK);
        } else {
            frame.stackColumn().show(lists ? List.of(panes.get().stack()) : List.of());
        }
        frame.codeColumn()
                .show(lists && bytecodeShown.get() ? List.of(panes.get().bytecode()) : List.of());
        frame.wideColumn()
                .show(
                        inSession.get() && diagramShown.get()
                                ? List.of(panes.get().diagram())
                                : List.of());
    }

    private Action addWatch(Supplier<String> suggestion) {
        return new Action("Add Watch…", () -> {
                    diagramShown.set(false);
                    panes.get().variables().addWatch(suggestion.get());
                })
                .icon(Icon.ADD)
                .enabledWhen(debugger.is(State.PAUSED));
    }

    private Action stepInstruction(String title, Step step) {
        return new Action(title, () -> {
                    bytecodeShown.set(true);
                    debugger.go(session -> session.step(step));
                })
                .explainedBy(debugger.whyMissing(Capability.DISASSEMBLY))
                .enabledWhen(debugger.has(Capability.DISASSEMBLY)
                        .flatMap(has -> debugger.canResume().map(can -> has && can)));
    }

    private Action alongTrail(String title, int rows) {
        return new Action(title, () -> trail.get().walk(rows))
                .enabledWhen(hasTrail.flatMap(has -> debugger.is(State.PAUSED).map(paused -> has && paused)));
    }

    private static Action toggle(String title, Icon icon, BooleanProperty shown) {
        return new Action(title, () -> shown.set(!shown.get())).icon(icon).checkedWhen(shown);
    }

    private static Action close(BooleanProperty shown) {
        return new Action("Close", () -> shown.set(false)).icon(Icon.CLOSE);
    }
}
