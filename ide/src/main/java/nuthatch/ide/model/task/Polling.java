package nuthatch.ide.model.task;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/**
 * Looks at the disk again and again while a window shows. A watch service would miss network drives, take ten seconds on
 * a Mac, and keep folders from being renamed on Windows.
 */
public final class Polling {
    private static final Duration SHORTEST_PAUSE = Duration.ofSeconds(1);

    /** A pause is this many times as long as a look, so that a huge project does not keep a core busy. */
    private static final int RESTRAINT = 20;

    private final Stage stage;
    private final Tasks tasks;
    private final Supplier<CompletableFuture<?>> look;
    private long lastNanoseconds;

    private Polling(Stage stage, Tasks tasks, Supplier<CompletableFuture<?>> look) {
        this.stage = stage;
        this.tasks = tasks;
        this.look = look;
    }

    public static void whileShowing(Stage stage, Tasks tasks, Supplier<CompletableFuture<?>> look) {
        var polling = new Polling(stage, tasks, look);
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> tasks.after(SHORTEST_PAUSE, polling::poll));
    }

    private void poll() {
        if (stage.isShowing()) {
            long start = System.nanoTime();
            Tasks.forget(look.get().whenComplete((nothing, fault) -> pauseAfter(System.nanoTime() - start)));
        }
    }

    /** One slow look, such as the first, says little about the next. */
    private void pauseAfter(long nanoseconds) {
        long pause = Math.max(SHORTEST_PAUSE.toNanos(), RESTRAINT * Math.min(nanoseconds, lastNanoseconds));
        lastNanoseconds = nanoseconds;
        tasks.after(Duration.ofNanos(pause), this::poll);
    }
}
