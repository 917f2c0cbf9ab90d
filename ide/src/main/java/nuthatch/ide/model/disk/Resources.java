package nuthatch.ide.model.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Texts that ship in the jar. */
public final class Resources {
    private Resources() {}

    /** The text of a file in the package of a class. */
    public static String text(Class<?> neighbour, String name) {
        try (InputStream file = requireNonNull(neighbour.getResourceAsStream(name), name)) {
            return new String(file.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
