package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import nuthatch.ide.console.ConsoleLine;
import nuthatch.ide.debug.Debugger.State;
import nuthatch.ide.document.Document;
import org.junit.jupiter.api.Test;

/**
 * Makes {@code -Dgestures} random gestures from {@code -Dseed}, many before the last has taken effect. A seed fixes the
 * choices but not the races, so a failure may take a few runs to come again.
 */
class RandomGesturesTest extends EnduranceFixture {
    private static final int GESTURES = Integer.getInteger("gestures", 200);
    private static final long SEED = Long.getLong("seed", 1);
    private static final int NOTES_SHOWN = 80;
    /** Long enough for a hover to show, or a step to count as a run. */
    private static final int FRAMES_OF_A_REST = 20;

    private final Queue<String> notes = new ConcurrentLinkedQueue<>();
    private final AtomicInteger pauses = new AtomicInteger();
    private final AtomicInteger pausesInPast = new AtomicInteger();

    @Test
    void noneRaisesAnExceptionAndTheDebuggerStillWorks() throws IOException {
        for (Map.Entry<String, String> script : Gestures.PROJECT.entrySet()) {
            Files.writeString(folder.resolve(script.getKey()), script.getValue());
        }
        debugTo(Gestures.PROJECT.get("main.nut"), 15);
        run(this::countPauses);
        try {
            makeGestures();
            expectAWorkingDebugger();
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

    private void countPauses() {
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
            Platform.runLater(() -> {
                if (faults.isEmpty()) {
                    new Gestures(this, new Hands(this, ofGesture, note -> notes.add(number + note))).makeOne();
                }
            });
            int pace = random.nextInt(100);
            if (pace < 1) {
                passFrames(FRAMES_OF_A_REST);
            } else if (pace < 25) {
                passFrames(1);
            } else if (pace < 70) {
                run(() -> {});
            }
        }
        passFrames(1);
        assertThat(faults).isEmpty();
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
                action(state() == State.IDLE ? "Debug" : "Stop").run();
            }
            assertThat(shown(".scrim")).isEmpty();
            assertThat(requestsDone).isTrue();
            assertThat(workbench.console.lines())
                    .extracting(ConsoleLine::text)
                    .containsSequence("still working", "Finished.");
        });
    }

    private void cancelQuestion() {
        for (var scrim : shown(".scrim")) {
            scrim.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ESCAPE, false, false, false, false));
        }
    }
}
