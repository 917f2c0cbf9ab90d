package nuthatch.ide.startup.restore;

import javafx.beans.property.ObjectProperty;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import nuthatch.ide.model.state.Store;

/** Puts the window where it was, or else gives it a good part of the screen. */
final class WindowPlace {
    private static final double SHARE_OF_SCREEN = 0.9;
    private static final double SMALL_SCREEN_HEIGHT = 850;
    private static final double SMALLEST_WIDTH = 640;
    private static final double SMALLEST_HEIGHT = 400;

    /** A stored format. The bounds are those from before it was maximised. */
    private record Place(double x, double y, double width, double height, boolean maximized) {
        /** Whether its title bar is on a screen that is still there. */
        boolean isReachable() {
            return width >= SMALLEST_WIDTH
                    && height >= SMALLEST_HEIGHT
                    && !Screen.getScreensForRectangle(x + width / 4, y, width / 2, 30)
                            .isEmpty();
        }
    }

    private WindowPlace() {}

    /** Places a stage that has yet to be shown, and stores its place from then on. */
    static void keep(Stage stage, Store state) {
        ObjectProperty<Place> stored = state.property("window", Place.class, usual());
        Place start = stored.get().isReachable() ? stored.get() : usual();
        stage.setMinWidth(SMALLEST_WIDTH);
        stage.setMinHeight(SMALLEST_HEIGHT);
        stage.setX(start.x());
        stage.setY(start.y());
        stage.setWidth(start.width());
        stage.setHeight(start.height());
        stage.setMaximized(start.maximized());
        stage.addEventHandler(
                WindowEvent.WINDOW_HIDING,
                event -> stored.set(
                        stage.isMaximized()
                                ? new Place(start.x(), start.y(), start.width(), start.height(), true)
                                : new Place(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight(), false)));
    }

    private static Place usual() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(1600, screen.getWidth() * SHARE_OF_SCREEN);
        double height = Math.min(1000, screen.getHeight() * SHARE_OF_SCREEN);
        return new Place(
                screen.getMinX() + (screen.getWidth() - width) / 2,
                screen.getMinY() + (screen.getHeight() - height) / 2,
                width,
                height,
                screen.getHeight() < SMALL_SCREEN_HEIGHT);
    }
}
