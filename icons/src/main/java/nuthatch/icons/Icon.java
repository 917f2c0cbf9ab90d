package nuthatch.icons;

import java.util.Locale;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/**
 * Every picture in the window. {@code STEP_OVER} is drawn in {@code step-over.svg}, beside this class.
 *
 * <p>A glyph takes its colour from a stylesheet. Its node has the style classes {@code icon} and, for example, {@code
 * icon-step-over}; the shapes inside have {@code icon-fill}, {@code icon-stroke} or both.
 */
public enum Icon {
    /** The application icon, the only one with colours of its own. */
    NUTHATCH,

    FILE,
    SCRIPT,
    FOLDER,
    NEW_FILE,
    NEW_FOLDER,
    OPEN_FOLDER,
    SAVE,
    UNDO,
    REDO,
    REFRESH,
    CLEAR,
    CLOSE,
    ADD,
    EDIT,
    SEARCH,
    UP,
    DOWN,
    BACK,
    FORWARD,
    FOLDED,
    UNFOLDED,
    CONSOLE,

    ERROR,
    WARNING,
    HINT,
    CHECK,

    RUN,
    DEBUG,
    CONTINUE,
    PAUSE,
    STOP,
    RESTART,
    STEP_OVER,
    STEP_INTO,
    STEP_OUT,
    STEP_INSTRUCTION,
    STEP_BACK,
    REVERSE,
    BREAKPOINT,
    BREAKPOINT_CONDITIONAL,
    BREAKPOINT_LOG,
    BREAKPOINT_FUNCTION,
    BREAKPOINT_DATA,
    BREAKPOINT_UNBOUND,
    BREAKPOINT_DISABLED,
    CURRENT_LINE,
    CALLING_LINE,
    STACK,
    BYTECODE,
    DIAGRAM,
    PLOT,
    PROFILE,
    COVERAGE,
    THROW,
    PIN,
    TEST_FAILED,
    TEST_NOT_RUN,
    LAB,
    FUNCTION,
    VARIABLE,
    CLASS,
    CONSTANT,
    SLOT,
    KEYWORD,
    FIX;

    private static final int GLYPH_SIZE = 16;

    /** Reads all the drawings, which the first node would otherwise wait for. Any thread may call this. */
    public static void preload() {
        Drawings.of(NUTHATCH);
    }

    /** A new node, at the size for which glyphs are drawn. */
    public Node node() {
        return node(GLYPH_SIZE);
    }

    /** A new square node. */
    public Node node(double size) {
        Node node = Drawings.of(this).render(size);
        node.getStyleClass().addAll("icon", "icon-" + fileName());
        return node;
    }

    /** A square bitmap, as the desktop wants for a window's icon. Call it on the JavaFX thread. */
    public Image image(int size) {
        var parameters = new SnapshotParameters();
        parameters.setFill(Color.TRANSPARENT);
        parameters.setViewport(new Rectangle2D(0, 0, size, size));
        // Copied, because a stage ignores an icon in the pixel format that a snapshot has.
        return new WritableImage(node(size).snapshot(parameters, null).getPixelReader(), size, size);
    }

    String fileName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
