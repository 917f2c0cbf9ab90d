package nuthatch.benchmarks;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import nuthatch.ide.Window;
import org.fxmisc.richtext.CodeArea;

/**
 * Opens the window on a folder, and types code into the middle of some files, with pauses in which they are checked. A
 * key is charged with all that the JavaFX thread does until the next one. The arguments are the folder, and then a label
 * and a name for each file. The first file shows a cold start, and more is then typed into it unmeasured, as in the first
 * minutes of work.
 */
final class Typist {
    private static final String CODE =
            "\nlet shown = rows.filter(@(row) row.size[1] < 600 && row.key != \"none\")\nif (shown.len() > 0) {\nheight += gap // between rows\n}";
    private static final String IN_A_LONG_LINE = "12345, 67890, 12345, ";
    private static final int ROUNDS = 2;
    private static final int ROUNDS_TO_WARM_UP = 4;
    private static final int KEYS_BETWEEN_PAUSES = 20;
    private static final long KEY_MILLISECONDS = 90;
    private static final long PAUSE_MILLISECONDS = 400;

    private final Stage stage;
    private final long thread;

    private Typist(Stage stage) {
        this.stage = stage;
        thread = get(Typist::ownThread);
    }

    public static void main(String[] arguments) {
        int status = 1;
        try {
            new Thread(() -> Window.open(List.of(Path.of(arguments[0])))).start();
            Typist typist = new Typist(awaitWindow());
            Figures figures = new Figures("Editing, ms", "open", "open, CPU", "key CPU, median", "95%", "worst");
            for (int index = 1; index < arguments.length; index += 2) {
                figures.row(arguments[index], typist.measure(arguments[index + 1]));
                if (index == 1) {
                    typist.warmUp();
                }
            }
            status = 0;
        } catch (InterruptedException | RuntimeException failure) {
            System.err.println("benchmarks: " + failure);
        } finally {
            System.exit(status);
        }
    }

    private double[] measure(String name) throws InterruptedException {
        run(() -> press(KeyCode.P, true));
        run(() -> name.chars().forEach(this::type));
        Thread.sleep(2 * PAUSE_MILLISECONDS);

        long start = System.nanoTime();
        double cpuBefore = cpuMilliseconds();
        run(() -> press(KeyCode.ENTER, false));
        do {
            awaitLayout();
        } while (!get(() -> stage.getTitle().startsWith(name)));
        awaitLayout();
        double open = (System.nanoTime() - start) / 1e6;
        double openCpu = cpuMilliseconds() - cpuBefore;

        CodeArea area = get(() -> (CodeArea) stage.getScene().getFocusOwner());
        boolean oneLine = get(() -> area.getParagraphs().size() == 1);
        run(() -> {
            int middle = area.getParagraphs().size() / 2;
            area.moveTo(middle, area.getParagraphLength(middle) / (oneLine ? 2 : 1));
            area.showParagraphAtTop(Math.max(0, middle - 5));
        });

        Thread.sleep(4 * PAUSE_MILLISECONDS);
        String code = oneLine ? IN_A_LONG_LINE : CODE;
        double[] keys = typeCode(code.repeat(ROUNDS));
        if (!get(area::getText).replaceAll("\\s", "").contains(code.replaceAll("\\s", ""))) {
            throw new BadMeasurement("Keys have not reached " + name);
        }
        Arrays.sort(keys);
        return new double[] {open, openCpu, keys[keys.length / 2], keys[keys.length * 95 / 100], keys[keys.length - 1]};
    }

    private void warmUp() {
        CODE.repeat(ROUNDS_TO_WARM_UP).chars().forEach(key -> {
            run(() -> type(key));
            awaitLayout();
        });
    }

    private double[] typeCode(String code) throws InterruptedException {
        double[] costs = new double[code.length()];
        for (int index = 0; index < costs.length; index++) {
            char key = code.charAt(index);
            double before = cpuMilliseconds();
            run(() -> type(key));
            awaitLayout();
            Thread.sleep(KEY_MILLISECONDS);
            costs[index] = cpuMilliseconds() - before;
            if (index % KEYS_BETWEEN_PAUSES == 0) {
                // Just long enough for a check to start, so that it runs beside the next keys.
                Thread.sleep(PAUSE_MILLISECONDS - KEY_MILLISECONDS);
            }
        }
        return costs;
    }

    private void type(int character) {
        if (character == '\n') {
            press(KeyCode.ENTER, false);
        } else {
            send(new KeyEvent(
                    KeyEvent.KEY_TYPED,
                    Character.toString(character),
                    "",
                    KeyCode.UNDEFINED,
                    false,
                    false,
                    false,
                    false));
        }
    }

    private void press(KeyCode code, boolean shortcut) {
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        send(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", code, false, shortcut && !mac, false, shortcut && mac));
    }

    private void send(KeyEvent event) {
        stage.getScene().getFocusOwner().fireEvent(event);
    }

    private void awaitLayout() {
        CompletableFuture<Boolean> laidOut = new CompletableFuture<>();
        Runnable listener = () -> laidOut.complete(true);
        run(() -> {
            stage.getScene().addPostLayoutPulseListener(listener);
            Platform.requestNextPulse();
        });
        laidOut.join();
        run(() -> stage.getScene().removePostLayoutPulseListener(listener));
    }

    private double cpuMilliseconds() {
        return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread) / 1e6;
    }

    @SuppressWarnings("deprecation") // Its replacement needs Java 19.
    private static long ownThread() {
        return Thread.currentThread().getId();
    }

    private static Stage awaitWindow() throws InterruptedException {
        for (int tries = 0; tries < 100; tries++) {
            Thread.sleep(PAUSE_MILLISECONDS);
            // JavaFX may still be starting, and then cannot be asked on its own thread.
            if (!Stage.getWindows().isEmpty()) {
                Thread.sleep(4 * PAUSE_MILLISECONDS);
                return get(() -> (Stage) Stage.getWindows().get(0));
            }
        }
        throw new BadMeasurement("The window has not opened.");
    }

    private static <T> T get(Supplier<T> query) {
        return CompletableFuture.supplyAsync(query, Platform::runLater).join();
    }

    private static void run(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }
}
