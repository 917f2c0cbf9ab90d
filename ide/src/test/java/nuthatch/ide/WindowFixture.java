package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.state.Folders;
import nuthatch.ide.model.state.UserStorage;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.task.WindowTasks;
import nuthatch.ide.model.workspace.ScriptedUser;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;

/**
 * Opens the real window for each test, with a robot at its keyboard and mouse. Only the desktop's file choosers and
 * trash are replaced. A test fails if anything throws on the JavaFX thread, or if JavaFX logs a warning, as it does for bad CSS.
 */
abstract class WindowFixture {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    final FxRobot robot = new FxRobot();
    final ScriptedUser picker = new ScriptedUser();
    Path folder;
    Stage stage;
    Workbench workbench;
    Folders folders;
    Path trash;
    Path agents;
    final List<Integer> dagorPorts = new CopyOnWriteArrayList<>();

    private UserStorage userData;

    final Queue<Object> faults = new ConcurrentLinkedQueue<>();
    private final Logger javaFxLog = Logger.getLogger("javafx");
    private final Handler warnings = new Handler() {
        @Override
        public void publish(LogRecord entry) {
            if (entry.getLevel().intValue() >= Level.WARNING.intValue()) {
                faults.add(entry.getMessage());
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    };

    @BeforeEach
    void openWindow(@TempDir Path temporary, @TempDir Path home) throws Exception {
        folders = new Folders(home.resolve("settings"), home.resolve("state"));
        folder = temporary.toRealPath();
        trash = Files.createDirectory(home.resolve("trash"));
        agents = Files.createDirectory(home.resolve("agents"));
        FxToolkit.registerPrimaryStage();
        javaFxLog.addHandler(warnings);
        start();
    }

    /** Quits, and opens a new window on the same settings and state. */
    void restart() {
        stop();
        start();
    }

    void stop() {
        run(stage::hide);
        userData.close();
    }

    void start() {
        start(List.of(), () -> {});
    }

    /** Starts on some paths, with an action for the JavaFX thread once there is a workbench. */
    void start(List<Path> paths, Runnable beforeShowing) {
        Tasks tasks = new WindowTasks();
        userData = new UserStorage(folders, tasks);
        run(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> faults.add(fault));
            stage = new Stage();
            workbench = new Workbench(stage, picker, this::moveToTrash, userData, agents, dagorPorts, tasks);
            beforeShowing.run();
            workbench.show(paths, Duration.ZERO);
        });
        // JavaFX holds bindings weakly, so one that the window fails to keep must be lost here and not at a user's.
        System.gc();
        robot.targetWindow(stage);
        eventually(() -> {
            assertThat(stage.isFocused()).isTrue();
            // The last step of a start.
            assertThat(stage.getIcons()).isNotEmpty();
        });
    }

    private void moveToTrash(Path path) throws IOException {
        Files.move(path, Files.createTempDirectory(trash, "").resolve(path.getFileName()));
    }

    @AfterEach
    void closeWindow() {
        if (get(() -> !shown(".scrim").isEmpty())) {
            press(KeyCode.ESCAPE);
        }
        stop();
        javaFxLog.removeHandler(warnings);
        assertThat(faults).isEmpty();
    }

    /** Computes on the JavaFX thread. */
    <T> T get(Callable<T> query) {
        var task = new FutureTask<>(query);
        Platform.runLater(task);
        try {
            return task.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException | InterruptedException | TimeoutException e) {
            throw new AssertionError(e);
        }
    }

    void run(Runnable action) {
        get(Executors.callable(action));
    }

    /** Makes assertions on the JavaFX thread after each frame, until they hold. */
    void eventually(ThrowingCallable assertions) {
        var held = new CompletableFuture<Boolean>();
        var lastFailure = new AtomicReference<Throwable>();
        run(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                lastFailure.set(catchThrowable(assertions));
                if (lastFailure.get() == null || held.isDone()) {
                    stop();
                    held.complete(true);
                }
            }
        }.start());
        if (!held.completeOnTimeout(false, PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join()) {
            throw new AssertionError("Never came true; faults: " + faults, lastFailure.get());
        }
    }

    /** Writes a file, opens it, and waits until it can be typed into. */
    Path open(String name, String content) throws IOException {
        Path file = Files.writeString(folder.resolve(name), content);
        run(() -> workbench.workspace.open(file));
        eventually(() -> {
            assertThat(editor().document().origin()).isEqualTo(new Origin.OnDisk(file));
            assertThat(editor().area().isFocused()).isTrue();
            assertThat(shown(".line-number")).isNotEmpty();
        });
        return file;
    }

    /** Presses keys together. */
    void press(KeyCode... keys) {
        robot.push(keys);
    }

    /** Types a text, in which a line feed is Enter. */
    void type(String text) {
        robot.write(text, 0);
    }

    /** Waits for a text to show, in the window or in a menu, and clicks it. */
    void click(String text) {
        click(() -> withText(text).orElseThrow(() -> new AssertionError("Not shown: " + text)));
    }

    /** Waits until a node can be found, and clicks it. */
    void click(Callable<Node> find) {
        var middle = new AtomicReference<Point2D>();
        eventually(() -> {
            Parent root = find.call().getScene().getRoot();
            root.applyCss();
            root.layout();
            Node node = find.call();
            Bounds bounds = node.localToScreen(node.getLayoutBounds());
            middle.set(new Point2D(bounds.getCenterX(), bounds.getCenterY()));
        });
        robot.clickOn(middle.get());
    }

    void expectText(String text) {
        eventually(() -> assertThat(editor().area().getText()).isEqualTo(text));
    }

    void expectShown(String text) {
        eventually(() -> assertThat(texts(".root")).contains(text));
    }

    // The rest is for the JavaFX thread: use it inside get, run or eventually.

    void expectCollected(WeakReference<?> reference) {
        eventually(() -> {
            System.gc();
            assertThat(reference.get()).isNull();
        });
    }

    Editor editor() {
        return workbench.tabs.activeEditor().orElseThrow();
    }

    /** The visible nodes that match a CSS selector, in the window and its popups. */
    List<Node> shown(String selector) {
        return javafx.stage.Window.getWindows().stream()
                .flatMap(window -> window.getScene().getRoot().lookupAll(selector).stream())
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .toList();
    }

    /** The visible texts inside the nodes that match a selector. */
    List<String> texts(String selector) {
        return shown(selector + " .text").stream().map(WindowFixture::textOf).toList();
    }

    /** The row of the active editor's gutter that shows a line number. */
    Parent gutterRow(int number) {
        return shown(".line-number").stream()
                .filter(node -> textOf(node).strip().equals(Integer.toString(number)))
                .findFirst()
                .orElseThrow()
                .getParent();
    }

    private Optional<Node> withText(String text) {
        return shown(".text").stream().filter(node -> textOf(node).equals(text)).reduce((under, over) -> over);
    }

    private static String textOf(Node node) {
        return node instanceof javafx.scene.text.Text text ? text.getText() : "";
    }
}
