package nuthatch.ide.debugging.launch;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;
import nuthatch.debugger.local.Debuggee;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.GameFrames;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.StepTarget;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.DebugModel.State;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.dialogs.Form;
import nuthatch.ide.shell.dialogs.Sheets;
import nuthatch.ide.shell.pick.Pick;
import nuthatch.ide.shell.pick.QuickPick;
import nuthatch.vm.dagor.frames.MainLoop;
import org.jspecify.annotations.Nullable;

/** The ways to start, step and stop. With no session, a step starts one and stops at its first line. */
public final class RunActions {
    private final Launcher launcher;
    private final PinnedScript pinned;
    private final Attacher attacher;
    private final DebugModel debugger;
    private final Workspace workspace;
    private final Sheets sheets;
    private final QuickPick picks;
    private final ObservableValue<Boolean> hasScript;
    private final ObservableValue<Boolean> canResume;
    private final ObservableValue<Boolean> canStart;
    private final ObservableValue<Boolean> canStep;
    private final ObservableValue<Boolean> busy;
    private final ObservableValue<@Nullable String> whyFrozen;

    public final PinControls pin;
    public final Action restart;
    public final Action nextFrame;

    public RunActions(
            Launcher launcher,
            PinnedScript pinned,
            Attacher attacher,
            DebugModel debugger,
            Workspace workspace,
            Sheets sheets,
            QuickPick picks) {
        this.pinned = pinned;
        pin = new PinControls(pinned, workspace);
        this.picks = picks;
        this.attacher = attacher;
        this.launcher = launcher;
        this.debugger = debugger;
        this.workspace = workspace;
        this.sheets = sheets;
        ObservableValue<Boolean> scriptIsActive = workspace
                .activeProperty()
                .flatMap(Document::originProperty)
                .map(Origin::isScript)
                .orElse(false);
        hasScript = scriptIsActive.flatMap(
                active -> pinned.script().map(file -> true).orElse(active));
        canResume = debugger.canResume();
        canStart = debugger.is(State.IDLE).flatMap(idle -> hasScript.map(script -> idle && script));
        canStep = debugger.state().flatMap(state -> state == State.IDLE ? hasScript : canResume);
        busy = debugger.is(State.RUNNING, State.DEBUGGING, State.PAUSED);
        whyFrozen = debugger.isFrozen().map(frozen -> frozen ? "Not available: a snapshot cannot go on." : null);
        restart = new Action("Restart", launcher::restart)
                .icon(Icon.RESTART)
                .shortcut("Shortcut+Shift+F5")
                .enabledWhen(debugger.isAttached().flatMap(attached -> busy.map(running -> running && !attached)))
                .explainedBy(debugger.isAttached()
                        .map(attached -> attached ? "Not available: it was not started from here." : null));
        nextFrame = new Action(
                        "Next Frame",
                        () -> debugger.go(session -> session.with(Capability.GAME_FRAMES, GameFrames::nextGameFrame)))
                .shortcut("Shortcut+Shift+F10")
                .explainedBy(debugger.whyMissing(Capability.GAME_FRAMES))
                .enabledWhen(debugger.focus()
                        .flatMap(focus -> debugger.has(Capability.GAME_FRAMES)
                                .map(has -> has && focus.stop().gameFrame().isPresent()))
                        .orElse(false));
    }

    /** An action that runs the script without debugging, inside a wrapper. */
    public Action runInside(String title, UnaryOperator<Debuggee> wrapper) {
        return new Action(
                        title,
                        () -> target().ifPresent(
                                        target -> Tasks.forget(launcher.start(target, Mode.RUN, wrapper::apply))))
                .enabledWhen(canStart);
    }

    public void addActions(Actions actions, List<Action> measuredRuns) {
        actions.add(
                MainMenu.RUN,
                new Action("Debug", () -> start(Mode.DEBUG))
                        .icon(Icon.DEBUG)
                        .shortcut("F5")
                        .enabledWhen(canStart)
                        .onToolbar(),
                runInside("Run Without Debugging", UnaryOperator.identity())
                        .icon(Icon.RUN)
                        .shortcut("Shortcut+F5")
                        .onToolbar(),
                new Action(
                                "Run with Frames",
                                () -> target().ifPresent(target -> Tasks.forget(launcher.startWithFrames(target))))
                        .shortcut("Shortcut+Shift+F10")
                        .enabledWhen(canStart),
                new Action(
                                "Debug with Shuffled Tables",
                                () -> target().ifPresent(target -> Tasks.forget(launcher.startShuffled(target))))
                        .enabledWhen(canStart),
                new Action("Arguments and Working Folder…", () -> target().ifPresent(this::editOptions))
                        .enabledWhen(hasScript),
                pin.toggle);
        attacher.addActions(actions);
        actions.add(MainMenu.RUN, measuredRuns.toArray(Action[]::new));
        actions.add(
                MainMenu.RUN,
                new Action("Continue", () -> debugger.go(Session::resume))
                        .icon(Icon.CONTINUE)
                        .shortcut("F5")
                        .enabledWhen(canResume)
                        .explainedBy(whyFrozen)
                        .onToolbar(),
                new Action("Pause", debugger::pause)
                        .icon(Icon.PAUSE)
                        .shortcut("Shortcut+F6", "Pause")
                        .enabledWhen(debugger.is(State.DEBUGGING))
                        .onToolbar(),
                new Action(attacher.titleOfStop(), attacher::stop)
                        .id("stop")
                        .icon(Icon.STOP)
                        .shortcut("Shift+F5")
                        .enabledWhen(attacher.status()
                                .map(any -> true)
                                .orElse(false)
                                .flatMap(active -> busy.map(running -> active || running)))
                        .onToolbar(),
                restart.onToolbar());
        actions.add(
                MainMenu.STEP,
                step("Step Over", Step.OVER)
                        .icon(Icon.STEP_OVER)
                        .shortcut("F10")
                        .onToolbar(),
                step("Step Into", Step.INTO)
                        .icon(Icon.STEP_INTO)
                        .shortcut("F11")
                        .onToolbar(),
                step("Step Out", Step.OUT)
                        .icon(Icon.STEP_OUT)
                        .shortcut("Shift+F11")
                        .enabledWhen(canResume)
                        .onToolbar(),
                nextFrame,
                new Action("Run to Cursor", () -> workspace.active().ifPresent(this::runToCaret))
                        .shortcut("Shortcut+F10")
                        .enabledWhen(canStep)
                        .explainedBy(whyFrozen));
        actions.add(
                MainMenu.STEP,
                stepByPart("Step Over Part", Step.OVER).shortcut("Shift+Alt+F10"),
                stepByPart("Step Into Part", Step.INTO).shortcut("Shift+Alt+F11"),
                insideLine(new Action("Step Into Call…", this::chooseCall), canResume)
                        .shortcut("Shortcut+F8"));
    }

    private Action stepByPart(String title, Step step) {
        return insideLine(
                step(
                        title,
                        session -> session.with(
                                Capability.EXPRESSION_STEPS, steps -> steps.stepByPart(step, Session.CURRENT_THREAD))),
                canStep);
    }

    private Action insideLine(Action action, ObservableValue<Boolean> possible) {
        return action.enabledWhen(
                        debugger.has(Capability.EXPRESSION_STEPS).flatMap(has -> possible.map(can -> has && can)))
                .explainedBy(debugger.whyMissing(Capability.EXPRESSION_STEPS));
    }

    /** Offers the calls that are ahead on the line where the script has stopped, whichever frame is selected. */
    private void chooseCall() {
        debugger.look(
                (session, focus) -> session.with(
                        Capability.EXPRESSION_STEPS,
                        steps -> steps.calls(focus.stop().frame().id())),
                calls -> picks.choose(
                        "Step into which call?",
                        calls.isEmpty()
                                ? List.of(Pick.note("No call is ahead on this line."))
                                : calls.stream().map(this::pickOf).toList()));
    }

    private Pick pickOf(StepTarget call) {
        return new Pick(
                Icon.FUNCTION,
                call.text(),
                "",
                () -> debugger.go(session -> session.with(
                        Capability.EXPRESSION_STEPS, steps -> steps.stepIntoCall(call.id(), Session.CURRENT_THREAD))));
    }

    private Action step(String title, Step step) {
        return step(title, session -> session.step(step));
    }

    private Action step(String title, Function<Session, CompletableFuture<Void>> command) {
        return new Action(title, () -> {
                    if (canResume.getValue()) {
                        debugger.go(command);
                    } else {
                        start(Mode.STOP_ON_ENTRY);
                    }
                })
                .enabledWhen(canStep)
                .explainedBy(whyFrozen);
    }

    /** The pinned script, or else the active one. */
    private Optional<LaunchTarget> target() {
        Path file = pinned.script().getValue();
        return file == null
                ? workspace.active().map(LaunchTarget.Open::new)
                : Optional.of(new LaunchTarget.Pinned(file));
    }

    private void start(Mode mode) {
        target().ifPresent(target -> Tasks.forget(launcher.start(target, mode)));
    }

    private void runToCaret(Document document) {
        var place = new Location(document.origin(), document.caretProperty().get());
        CompletableFuture<Boolean> ready = canResume.getValue()
                ? completedFuture(true)
                : launcher.start(target().orElseThrow(), Mode.STOP_ON_ENTRY);
        Tasks.forget(ready.thenAccept(started -> {
            if (started) {
                debugger.runTo(place);
            }
        }));
    }

    private void editOptions(LaunchTarget target) {
        LaunchOptions options = launcher.optionsOf(target);
        var arguments = new Form.Field(
                "Arguments",
                options.arguments(),
                "The script finds them from ::__argv[2] on. Quote any that has spaces.");
        arguments.require(LaunchOptions::closesItsQuotes, "A quote is not closed.");
        var folder = new Form.Field(
                "Working folder", options.workingFolder(), "Counts from the script's folder; leave it empty for that.");
        var frames = new Form.Field(
                "Frames",
                requireNonNullElse(options.frames(), ""),
                "How many Run with Frames runs, 60 to a second; leave it empty for a minute.");
        frames.require(LaunchOptions::isFrameCount, "Give a whole number from 1 to " + MainLoop.MOST_FRAMES + ".");
        var seed = new Form.Field(
                "Table seed",
                requireNonNullElse(options.iterSeed(), ""),
                "Repeats a shuffled order of tables; 0 is that of insertion. Leave it empty for the game's.");
        seed.require(LaunchOptions::isSeed, "Give a whole number.");
        if (sheets.fill(
                new Form(Icon.RUN, "How to start " + target.origin().name(), arguments, folder, frames, seed))) {
            launcher.setOptions(target, new LaunchOptions(arguments.text(), folder.text(), frames.text(), seed.text()));
        }
    }
}
