package nuthatch.ide.shell.layout;

import javafx.scene.Node;
import javafx.scene.control.ScrollPane;

/** Scroll panes whose text stays sharp when zoomed. JavaFX's own draws through a bitmap, which blurs and leaves traces. */
public final class Scrollers {
    private Scrollers() {}

    public static ScrollPane around(Node content) {
        var scroller = new ScrollPane(content);
        drawDirectly(scroller);
        return scroller;
    }

    /** Keeps a scroll pane from drawing through a bitmap. */
    public static void drawDirectly(ScrollPane scroller) {
        // The skin turns the cache of its viewport on in code, and neither CSS nor the control can turn it off.
        scroller.skinProperty()
                .subscribe((before, now) -> scroller.getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
    }

    /** The content fills it, and scrolls only where it cannot be made lower. */
    public static ScrollPane filledBy(Node content) {
        ScrollPane scroller = around(content);
        scroller.setFitToWidth(true);
        scroller.setFitToHeight(true);
        return scroller;
    }
}
