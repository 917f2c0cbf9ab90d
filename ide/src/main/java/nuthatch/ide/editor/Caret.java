package nuthatch.ide.editor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.layout.Region;

/** Blinks while its editor has the keyboard. It uses a timer, since an animation wakes the window sixty times a second. */
final class Caret extends Region {
    private static final double WIDTH = 2;
    private static final long HALF_PERIOD_MILLISECONDS = 500;

    private final Executor later =
            CompletableFuture.delayedExecutor(HALF_PERIOD_MILLISECONDS, TimeUnit.MILLISECONDS, Platform::runLater);
    private boolean active;
    private boolean ticking;
    private boolean moved;

    Caret() {
        getStyleClass().add("caret");
        setManaged(false);
        setMouseTransparent(true);
        setViewOrder(-1);
        setOpacity(0);
    }

    void setActive(boolean active) {
        this.active = active;
        light();
    }

    void place(double x, double y, double height) {
        resizeRelocate(snapPositionX(x - WIDTH / 2), y, WIDTH, height);
    }

    /** It stays lit for a while, so that it can be followed. */
    void light() {
        moved = true;
        setOpacity(active ? 1 : 0);
        if (!ticking) {
            tick();
        }
    }

    private void tick() {
        ticking = active;
        if (active) {
            setOpacity(moved ? 1 : 1 - getOpacity());
            moved = false;
            later.execute(this::tick);
        }
    }
}
