package nuthatch.ide;

import java.lang.ref.Reference;
import java.util.List;
import java.util.Locale;
import java.util.logging.Logger;
import javafx.application.Application;

/** Starts JavaFX without its warning about the class path, and says in plain words why it did not start. */
final class JavaFx {
    private JavaFx() {}

    /** Runs an application until it exits. If it cannot start, this throws what {@link #explain} takes. */
    static void launch(Class<? extends Application> application, List<String> arguments) {
        // JavaFX warns when it is loaded from the class path, which is how a single jar must load it.
        Logger logger = Logger.getLogger("javafx");
        logger.setFilter(entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        try {
            Application.launch(application, arguments.toArray(String[]::new));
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
}
