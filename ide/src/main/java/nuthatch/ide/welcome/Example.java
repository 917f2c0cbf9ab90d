package nuthatch.ide.welcome;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import nuthatch.icons.Icon;

/** A short script that opens as an untitled document. {@code CLOSURES} is {@code closures.nut}, beside this class. */
enum Example {
    HELLO("Hello, Quirrel", "Tables, loops and string interpolation", Icon.RUN),
    CLOSURES("Closures", "Two functions share one free variable", Icon.SCRIPT),
    GENERATORS("Generators", "A function that pauses at each yield", Icon.STEP_OVER),
    OVERDRAFT("A throw", "An uncaught error, two calls deep", Icon.THROW);

    final String title;
    final String summary;
    final Icon icon;

    Example(String title, String summary, Icon icon) {
        this.title = title;
        this.summary = summary;
        this.icon = icon;
    }

    String stem() {
        return name().toLowerCase(Locale.ROOT);
    }

    String code() {
        try (InputStream in = requireNonNull(Example.class.getResourceAsStream(stem() + ".nut"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
