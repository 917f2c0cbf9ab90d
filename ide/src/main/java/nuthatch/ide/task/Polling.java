package nuthatch.ide.task;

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
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(10);
    /** A pause is this many times as long as the look before it, so that a huge project does not keep a core busy. */
    private static final int RESTRAINT = 30;

    private Polling() {}

    public static void whileShowing(Stage stage, Tasks tasks, Supplier<CompletableFuture<?>> look) {
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> poll(stage, tasks, look, SHORTEST_PAUSE));
    }

    private static void poll(Stage stage, Tasks tasks, Supplier<CompletableFuture<?>> look, Duration pause) {
        tasks.after(pause, () -> {
            if (stage.isShowing()) {
                long start = System.nanoTime();
                Tasks.forget(look.get()
                        .whenComplete((nothing, fault) -> poll(
                                stage,
                                tasks,
                                look,
                                Duration.ofNanos(Math.max(
                                        SHORTEST_PAUSE.toNanos(),
                                        Math.min(LONGEST_PAUSE.toNanos(), RESTRAINT * (System.nanoTime() - start)))))));
            }
        });
    }
}
