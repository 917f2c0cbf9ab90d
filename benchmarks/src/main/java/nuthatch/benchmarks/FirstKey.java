package nuthatch.benchmarks;

import java.util.concurrent.locks.LockSupport;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;

/** Starts the product on a script, types a key as soon as its editor has the keyboard, and exits once that is drawn. */
final class FirstKey extends AnimationTimer {
    /** A frame waits for the one before it to be drawn. */
    private static final int FRAMES_UNTIL_DRAWN = 2;

    private int framesSinceKey = -1;

    private FirstKey() {}

    public static void main(String[] arguments) throws Exception {
        Thread watcher = new Thread(FirstKey::watch);
        watcher.setDaemon(true);
        watcher.start();
        nuthatch.ide.cli.Main.main(arguments);
    }

    @Override
    public void handle(long now) {
        if (framesSinceKey >= 0) {
            if (++framesSinceKey == FRAMES_UNTIL_DRAWN) {
                Runtime.getRuntime().halt(0);
            }
            Platform.requestNextPulse();
        } else if (!Window.getWindows().isEmpty()
                && Window.getWindows().get(0).getScene().getFocusOwner() instanceof CodeArea area
                && area.isEditable()
                && area.getLength() > 0) {
            int before = area.getLength();
            area.fireEvent(new KeyEvent(KeyEvent.KEY_TYPED, " ", "", KeyCode.UNDEFINED, false, false, false, false));
            framesSinceKey = area.getLength() > before ? 0 : -1;
        }
    }

    private static void watch() {
        while (true) {
            try {
                Platform.runLater(() -> new FirstKey().start());
                return;
            } catch (IllegalStateException notStarted) {
                LockSupport.parkNanos(50_000_000);
            }
        }
    }
}
