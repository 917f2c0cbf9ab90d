package nuthatch.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.WeakHashMap;
import javafx.scene.Node;
import nuthatch.ide.debugging.session.DebugModel.State;
import nuthatch.ide.debugging.session.FrameFocus;
import org.assertj.core.util.introspection.FieldSupport;
import org.junit.jupiter.api.Test;

/** Runs {@code -Dsessions} debug sessions in a row, which end in every way there is, in an order from {@code -Dseed}. */
class ManySessionsTest extends EnduranceFixture {
    private static final int SESSIONS = Integer.getInteger("sessions", 6);
    private static final long SEED = Long.getLong("seed", 1);
    /** Threads of pools and of the JVM, which are there whether or not a script runs. */
    private static final String POOLED =
            "nuthatch-background|ForkJoinPool.*|CompletableFutureDelayScheduler|Prism.*|Attach Listener";

    private static final String SCRIPT = """
            let { stdin } = require("io")
            let ballast = array(250000, 0)
            local count = 0
            let next = @() ++count
            while (next() < 3000) {}
            println("ready")
            stdin.readn('b')
            throw { count }
            """;
    private static final int BREAKPOINT = 6;

    private final Map<String, WeakReference<Object>> mustGo = new LinkedHashMap<>();
    /** Those above the call stack, which comes and goes with each session. */
    private final Set<Node> headers = Collections.newSetFromMap(new WeakHashMap<>());

    private int session;

    @Test
    void theyLeaveNoThreadAndNothingOfTheirRuns() throws IOException {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        open("main.nut", SCRIPT);
        click(() -> gutterRow(BREAKPOINT));
        List<Runnable> ways = new ArrayList<>(List.of(
                this::stopInAPause,
                this::goBackAndFinish,
                this::restartAndStop,
                this::closeTheTab,
                () -> measure("Run with Profiler"),
                () -> measure("Run with Coverage")));
        var random = new Random(SEED);
        for (session = 0; session < SESSIONS; session++) {
            if (session % ways.size() == 0) {
                Collections.shuffle(ways, random);
            }
            ways.get(session % ways.size()).run();
            expectState(State.IDLE);
            if ((session + 1) % 50 == 0) {
                System.out.printf("After %d sessions the heap holds %.1f MB%n", session + 1, heapInUse() / 1e6);
            }
        }
        // The latest run and the latest results keep their texts, for Restart and for their links.
        command("Clear Profile");
        command("Clear Coverage");
        stopInAPause();

        eventually(() -> assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> !before.contains(thread))
                .extracting(Thread::getName)
                .as("new threads, with -Dseed=%d", SEED)
                .allMatch(name -> name.matches(POOLED)));
        eventually(() -> {
            System.gc();
            mustGo.values().removeIf(reference -> reference.refersTo(null));
            assertThat(mustGo.keySet()).as("still held, with -Dseed=%d", SEED).isEmpty();
            assertThat(headers)
                    .as("headers of the call stack, with -Dseed=%d", SEED)
                    .hasSizeLessThan(2);
        });
    }

    private void stopInAPause() {
        pauseAfter("Debug");
        enterAtPrompt("count = 1");
        expectOutput("› count = 1", "1");
        command("Stop");
    }

    private void goBackAndFinish() {
        pauseAfter("Debug");
        command("Diagram");
        pauseAfter("Step Back");
        pauseAfter("Return to the Present");
        run(() -> workbench.debugger.input("\n"));
        pauseAfter("Continue");
        command("Continue");
        expectState(State.IDLE);
        pauseAfter("Reverse Continue");
        command("Continue");
    }

    private void restartAndStop() {
        pauseAfter("Debug");
        pauseAfter("Restart");
        command("Continue");
        expectWaitingForInput();
        command("Stop");
    }

    private void closeTheTab() {
        pauseAfter("Debug");
        run(() -> {
            track("editor", editor());
            action("Close Tab").run();
        });
        eventually(() -> assertThat(workbench.workspace.documents()).isEmpty());
        pauseAfter("Step Instruction");
        eventually(() -> assertThat(workbench.workspace.documents()).hasSize(1));
        command("Stop");
    }

    private void measure(String how) {
        command(how);
        expectWaitingForInput();
        run(this::trackRun);
        command("Stop");
    }

    private void pauseAfter(String title) {
        FrameFocus before = get(() -> workbench.debugger.focus().getValue());
        command(title);
        eventually(() -> {
            FrameFocus now = workbench.debugger.focus().getValue();
            assertThat(now).as("a pause after %s in session %d", title, session).isNotIn(before, null);
            trackRun();
            shown("#call-stack").forEach(list -> headers.add(list.getParent().lookup(".panel-header")));
        });
    }

    private void expectWaitingForInput() {
        eventually(() -> assertThat(workbench.debugger.wantsInput().getValue()).isTrue());
    }

    private void expectState(State wanted) {
        eventually(() -> assertThat(state()).as("in session %d", session).isEqualTo(wanted));
    }

    /** The window is not meant to reach a VM, so there is no other way to one. */
    private void trackRun() {
        Object run = FieldSupport.extraction().fieldValue("home.session.loop.run", Object.class, workbench.debugger);
        track("run", run);
        track("VM", FieldSupport.extraction().fieldValue("debugged.vm", Object.class, run));
    }

    private void track(String kind, Object object) {
        assertThat(object).isNotNull();
        mustGo.put(
                "%s %x of session %d".formatted(kind, System.identityHashCode(object), session),
                new WeakReference<>(object));
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
