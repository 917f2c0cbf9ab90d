package nuthatch.ide.debugging.tests;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.IntegerBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import nuthatch.debugger.measure.Coverage;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.testing.ScriptTest;
import nuthatch.icons.Icon;
import nuthatch.ide.debugging.launch.Launcher;
import nuthatch.ide.debugging.session.RunningFiles;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.layout.Deferred;
import nuthatch.ide.shell.layout.Dock;
import nuthatch.ide.shell.layout.Lazy;
import nuthatch.ide.shell.layout.Panel;

/** Puts the Tests pane and its commands into the window. */
public final class TestParts {
    private static final double PANEL_HEIGHT = 280;

    private final FolderTests tests;
    private final Launcher launcher;
    private final Dock dock;
    private final Lazy<TestsPane> pane;
    private final Panel panel;
    private final List<Action> commands;

    /** The coverage of a run is handed to {@code showCoverage}. */
    public TestParts(
            Workspace workspace,
            RunningFiles files,
            Launcher launcher,
            Consumer<Coverage> showCoverage,
            Dock dock,
            Tasks tasks) {
        this.launcher = launcher;
        this.dock = dock;
        tests = new FolderTests(
                workspace.folderProperty(),
                () -> {
                    Map<Path, EditorBuffer> texts = files.unsavedTexts();
                    return test -> launcher.launchOf(test, texts);
                },
                tasks);
        tests.onCoverage(showCoverage);
        pane = new Lazy<>(() -> new TestsPane(tests, workspace, launcher::debug));
        IntegerBinding failures = Bindings.createIntegerBinding(
                () -> (int) tests.rows().stream().filter(TestRow::hasFailed).count(), tests.rows());
        ObservableValue<Boolean> hasFailures = failures.map(count -> count.intValue() > 0);
        ObservableValue<Boolean> hasFolder =
                workspace.folderProperty().map(folder -> true).orElse(false);
        commands = List.of(
                inSight("Run All Tests", () -> tests.runAll(false))
                        .icon(Icon.RUN)
                        .shortcut("Shortcut+Shift+R")
                        .enabledWhen(hasFolder),
                inSight("Run Tests with Coverage", () -> tests.runAll(true))
                        .icon(Icon.COVERAGE)
                        .enabledWhen(hasFolder),
                inSight("Run Failed Tests", tests::runFailed)
                        .icon(Icon.RESTART)
                        .shortcut("Shortcut+Shift+X")
                        .enabledWhen(hasFailures),
                new Action("Debug Failed Test", this::debugFailure)
                        .icon(Icon.DEBUG)
                        .shortcut("Shortcut+Shift+B")
                        .enabledWhen(hasFailures),
                new Action("Stop Tests", tests::stop)
                        .icon(Icon.STOP)
                        .shortcut("Shift+F5")
                        .enabledWhen(tests.isRunning()));
        panel = new Panel("Tests", new Deferred(pane::get), commands, failures);
        panel.content().sceneProperty().subscribe((before, now) -> Tasks.forget(catchUp()));
    }

    /** Add them after those of the debugger, whose Stop then has the first claim to the key that both use. */
    public void addActions(Actions actions) {
        actions.add(MainMenu.VIEW, dock.add(panel).shortcut("Shortcut+Shift+T"));
        actions.add(MainMenu.RUN, commands.toArray(Action[]::new));
        dock.setNeededHeight(panel, PANEL_HEIGHT);
    }

    /** Looks for new tests, if the pane is in sight. */
    public CompletableFuture<?> catchUp() {
        return isInSight(panel.content()) ? tests.refresh() : completedFuture(true);
    }

    public void close() {
        tests.stop();
    }

    private Action inSight(String title, Runnable effect) {
        return new Action(title, () -> {
            dock.show(panel);
            effect.run();
        });
    }

    /** The selected one, or else the first. */
    private void debugFailure() {
        Optional<ScriptTest> failure = pane.ifMade()
                .flatMap(TestsPane::selected)
                .filter(TestRow::hasFailed)
                .or(() -> tests.rows().stream().filter(TestRow::hasFailed).findFirst())
                .map(TestRow::test);
        failure.ifPresent(launcher::debug);
    }

    private static boolean isInSight(Node node) {
        return node.getScene() != null && node.isVisible() && (node.getParent() == null || isInSight(node.getParent()));
    }
}
