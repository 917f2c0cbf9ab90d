package nuthatch.ide;

import java.util.List;
import nuthatch.ide.model.disk.Resources;

/**
 * Preloads the libraries' classes that the window needs before it is first drawn, in the order of their use. It runs on
 * another thread, ahead of the JavaFX thread. {@code tools/first-classes} writes the list; one that is out of date only
 * makes the start slower.
 */
final class FirstClasses {
    private FirstClasses() {}

    static void load() {
        names().forEach(FirstClasses::link);
    }

    static List<String> names() {
        return Resources.text(FirstClasses.class, "first-classes.txt").lines().toList();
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
