package nuthatch.ide;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * The libraries' classes that the first picture of the window needs, in that order. Another thread loads them ahead of
 * the JavaFX thread. {@code tools/first-classes} writes the list; one that is out of date only makes the start slower.
 */
final class FirstClasses {
    private FirstClasses() {}

    static void load() {
        names().forEach(FirstClasses::link);
    }

    static List<String> names() {
        try (InputStream list = requireNonNull(FirstClasses.class.getResourceAsStream("first-classes.txt"))) {
            return new String(list.readAllBytes(), UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Loads and verifies a class, but leaves initializing it to the thread that uses it. False if there is none. */
    static boolean link(String name) {
        try {
            var unused = Class.forName(name, false, FirstClasses.class.getClassLoader())
                    .getConstructors();
            return true;
        } catch (ClassNotFoundException | LinkageError e) {
            return false;
        }
    }
}
