package nuthatch.ide;

import com.sun.glass.ui.Application;
import java.lang.ref.Reference;
import java.lang.reflect.Field;
import java.util.Locale;
import java.util.logging.Logger;
import javafx.application.Platform;

/** Starts JavaFX without the warnings that are meant for its makers, and says in plain words why it did not start. */
final class JavaFx {
    private JavaFx() {}

    /** Throws what {@link #explain} takes. */
    static void start() {
        acknowledgeUseOfUnsafe();
        // JavaFX warns when it is loaded from the class path, which is how a single jar must load it.
        Logger logger = Logger.getLogger("javafx");
        logger.setFilter(entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        try {
            // Desktops match a window to its launcher by this name, which is otherwise "java". No public call sets it.
            Platform.startup(() -> Application.GetApplication().setName("Nuthatch"));
        } finally {
            Reference.reachabilityFence(logger);
        }
    }

    static String explain(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String reason = String.valueOf(cause.getMessage());
        if (reason.contains("DISPLAY")) {
            return "cannot open a window, because there is no display. Start Nuthatch from a desktop, or set DISPLAY.";
        }
        if (reason.toLowerCase(Locale.ROOT).contains("gtk")) {
            return "cannot open a window, because GTK 3 is missing. Install it; on Debian and Ubuntu it is libgtk-3-0.";
        }
        return "cannot open a window: " + reason;
    }

    /**
     * From 24 on, Java warns once that JavaFX draws with {@code sun.misc.Unsafe}, as every JavaFX that runs on 17 does. A
     * jar cannot carry the flag that allows it, so this marks the warning as given.
     */
    private static void acknowledgeUseOfUnsafe() {
        try {
            Field warned = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
            warned.setAccessible(true);
            warned.setBoolean(null, true);
        } catch (ReflectiveOperationException absent) {
            // This Java has no such warning.
        }
    }
}
