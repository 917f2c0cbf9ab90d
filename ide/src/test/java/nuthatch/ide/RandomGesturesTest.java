package nuthatch.ide;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import nuthatch.ide.debugging.console.ConsoleLine;
import nuthatch.ide.debugging.session.DebugModel.State;
import nuthatch.ide.model.disk.FolderFiles;
import nuthatch.ide.model.document.Document;
import org.junit.jupiter.api.Test;

/**
 * Makes {@code -Dgestures} random gestures from {@code -Dseed}, many before the last has taken effect. A seed fixes the
 * choices but not the races, so a failure may take a few runs to come again. None may raise an exception, or change a text
 * that it was not aimed at.
 */
class RandomGesturesTest extends EnduranceFixture {
    private static final int GESTURES = Integer.getInteger("gestures", 200);
    private static final long SEED = Long.getLong("seed", 1);
    private static final int NOTES_SHOWN = 80;
    /** Each round has a start with the stored tabs and a visit to the Lab, whatever chance adds. */
    private static final int ROUND = 200;

    /** Long enough for a hover to show, or a step to count as a run. */
    private static final int FRAMES_OF_A_REST = 20;

    private final Queue<String> notes = new ConcurrentLinkedQueue<>();
    private final EditWatch watch = new EditWatch(this);
    private final AtomicInteger pauses = new AtomicInteger();
    private final AtomicInteger pausesInPast = new AtomicInteger();

    @Test
    void noneRaisesAnExceptionOrChangesOtherTextAndTheDebuggerStillWorks() throws IOException {
        for (Map.Entry<String, String> script : SmallProject.SCRIPTS.entrySet()) {
            Files.writeString(folder.resolve(script.getKey()), script.getValue());
            watch.expect(script.getValue());
        }
        debugTo(SmallProject.SCRIPTS.get("main.nut"), 15);
        run(this::watchWorkbench);
        try {
            makeGestures();
            expectAWorkingDebugger();
            expectOnlyKnownTextsOnDisk();
            assertThat(faults).isEmpty();
        } catch (AssertionError failure) {
            List<String> last =
                    notes.stream().skip(Math.max(0, notes.size() - NOTES_SHOWN)).toList();
            throw new AssertionError(
                    "With -Dseed=" + SEED + ", after:\n" + String.join("\n", last),
                    faults.peek() instanceof Throwable first ? first : failure);
        }
        System.out.printf(
                "%d gestures of seed %d met %s pauses, %s of them in the past%n", GESTURES, SEED, pauses, pausesInPast);
    }

    private void watchWorkbench() {
        watch.watchWorkbench();
        workbench.debugger.timeline().subscribe(timeline -> {
            if (timeline != null && state() == State.PAUSED) {
                pauses.incrementAndGet();
                pausesInPast.addAndGet(timeline.inPast() ? 1 : 0);
            }
        });
    }

    private void makeGestures() {
        var random = new Random(SEED);
        for (int count = 1; count <= GESTURES && faults.isEmpty(); count++) {
            var ofGesture = new Random(random.nextLong());
            String number = count + ": ";
            Supplier<Hands> hands = () -> new Hands(this, ofGesture, note -> notes.add(number + note));
            if (count % ROUND == ROUND * 6 / 10) {
                typeWhileRestarting(hands);
            } else if (count % ROUND == ROUND * 8 / 10) {
                enterLab();
            }
            Platform.runLater(() -> {
                if (faults.isEmpty()) {
                    watch.during(new Gestures(this, hands.get(), watch)::makeOne);
                }
            });
            int pace = random.nextInt(100);
            if (pace < 1) {
                passFrames(FRAMES_OF_A_REST);
            } else if (watch.isWorkingInList()) {
                // The next key must come after whatever the last one has set off.
                passFrames(3);
            } else if (pace < 25) {
                passFrames(1);
            } else if (pace < 70) {
                run(() -> {});
            }
        }
        passFrames(1);
        assertThat(faults).isEmpty();
    }

    /** As after a crash, so unsaved texts come back too. All that is typed must go into the tab that ends up in front. */
    private void typeWhileRestarting(Supplier<Hands> hands) {
        comeToRest();
        notes.add("restart");
        stop();
        var typedInto = new HashSet<Document>();
        start(List.of(), () -> {
            watchWorkbench();
            new AnimationTimer() {
                @Override
                public void handle(long now) {
                    watch.during(() -> {
                        watch.aimAtFront();
                        workbench.workspace.active().ifPresent(typedInto::add);
                        hands.get().type(" ");
                    });
                    if (!stage.getIcons().isEmpty()) {
                        stop();
                    }
                }
            }.start();
        });
        passFrames(2);
        run(() -> assertThat(typedInto)
                .containsExactlyElementsOf(workbench.workspace.active().stream().toList()));
    }

    private void enterLab() {
        comeToRest();
        notes.add("Stack Lab");

        eventually(() -> {
            Platform.runLater(this::cancelQuestion);
            action("Stack Lab").run();
            assertThat(watch.labEditor()).isPresent();
        });
    }

    /** Cancels questions and closes menus, until the workspace has nothing left to do. */
    private void comeToRest() {
        var idle = new AtomicBoolean();
        passFrames(2);
        Platform.runLater(() -> workbench.workspace.whenIdle(() -> idle.set(true)));
        eventually(() -> {
            Platform.runLater(this::cancelQuestion);
            watch.leaveList();
            List.copyOf(javafx.stage.Window.getWindows()).stream()
                    .filter(ContextMenu.class::isInstance)
                    .forEach(javafx.stage.Window::hide);
            assertThat(shown(".scrim")).isEmpty();
            assertThat(idle).isTrue();
        });
    }

    private void expectOnlyKnownTextsOnDisk() throws IOException {
        comeToRest();
        List<Path> scripts = FolderFiles.of(folder).paths().stream()
                // Setting the project up may have made stubs.
                .filter(file -> file.toString().endsWith(".nut") && !file.startsWith(folder.resolve("stubs")))
                .toList();
        for (Path file : scripts) {
            String text = Files.readString(file, ISO_8859_1);
            assertThat(get(() -> watch.isExpected(text)))
                    .as("%s holds what a gesture has made: %s", file, text)
                    .isTrue();
        }
    }

    private void passFrames(int count) {
        var passed = new AtomicInteger();
        eventually(() -> assertThat(passed.incrementAndGet()).isGreaterThanOrEqualTo(count));
    }

    /** The last gestures may yet start a run or raise a question, so it tries again until its own script has run. */
    private void expectAWorkingDebugger() {
        Document last = get(() -> {
            workbench.breakpoints.removeIf(any -> true);
            return workbench.workspace.create("last", "println(\"still working\")");
        });
        var frames = new AtomicInteger();
        var requestsDone = new AtomicBoolean();
        Platform.runLater(() -> workbench.workspace.afterRequests(() -> requestsDone.set(true)));
        eventually(() -> {
            Platform.runLater(this::cancelQuestion);
            if (frames.getAndIncrement() % FRAMES_OF_A_REST == 0) {
                workbench.workspace.activate(last);
                // The active text has no file, so this can only unpin.
                action("Pin Script to Run").run();
                action(state() == State.IDLE ? "Debug" : "Stop").run();
            }
            assertThat(shown(".scrim")).isEmpty();
            assertThat(requestsDone).isTrue();
            assertThat(workbench.console.lines())
                    .extracting(ConsoleLine::text)
                    .containsSequence("still working", last.origin().name() + " has finished.");
        });
    }

    private void cancelQuestion() {
        for (var scrim : shown(".scrim")) {
            scrim.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ESCAPE, false, false, false, false));
        }
    }
}
