package nuthatch.ide.shell.theme;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.css.Stylesheet;

/**
 * A step of the build, which gives every stylesheet in a folder a binary twin. JavaFX loads that in its place, sooner
 * than it would parse the text.
 */
public final class StylesheetCompiler {
    private StylesheetCompiler() {}

    public static void main(String[] arguments) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(arguments[0]))) {
            for (String name : files.map(Path::toString)
                    .filter(name -> name.endsWith(".css"))
                    .toList()) {
                Stylesheet.convertToBinary(new File(name), new File(name.replaceFirst("css$", "bss")));
            }
        }
    }
}
