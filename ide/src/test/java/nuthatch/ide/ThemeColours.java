package nuthatch.ide;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells JavaFX's warning of a colour that a theme lacks from that of one which it has merely looked up too early. */
final class ThemeColours {
    private static final Path THEMES = Path.of("src/main/resources/nuthatch/ide/shell/theme");
    private static final Pattern UNRESOLVED = Pattern.compile("Could not resolve '([\\w-]+)' .*/code\\.bss");

    private ThemeColours() {}

    /**
     * The text control's library styles a row as it enters the scene, outside JavaFX's own pass. Now and then JavaFX does
     * not find a colour for it that both themes have.
     */
    static boolean isEarlyLookup(String warning) {
        Matcher unresolved = UNRESOLVED.matcher(warning);
        return unresolved.matches()
                && Stream.of("light.css", "dark.css")
                        .allMatch(theme -> read(theme).contains(unresolved.group(1) + ":"));
    }

    private static String read(String theme) {
        try {
            return Files.readString(THEMES.resolve(theme));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
