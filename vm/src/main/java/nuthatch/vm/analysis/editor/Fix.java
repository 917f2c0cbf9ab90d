package nuthatch.vm.analysis.editor;

import java.nio.file.Path;

/** A way to mend something. */
public sealed interface Fix {
    String title();

    /** Changes the script. */
    record Rewrite(String title, Change change) implements Fix {}

    /** Makes a file that does not exist yet. */
    record Create(String title, Path file, String text) implements Fix {}
}
