package nuthatch.ide.editing.search;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import nuthatch.ide.model.document.Origin;
import org.jspecify.annotations.Nullable;

/**
 * Which files to search, as globs with commas between them. One with a slash is a path from the folder, and any other
 * is the name of a file or folder at any depth. A leading {@code !} leaves out what it matches.
 */
final class FileFilter implements Predicate<Origin> {
    private final @Nullable Path folder;
    private final List<PathMatcher> wanted = new ArrayList<>();
    private final List<PathMatcher> unwanted = new ArrayList<>();

    FileFilter(String globs, @Nullable Path folder) throws SearchException {
        this.folder = folder;
        for (String part :
                Stream.of(globs.split(",(?![^{]*})")).map(String::strip).toList()) {
            String glob = part.replace('\\', '/').replaceAll("^!?(\\./)?|/$", "");
            if (!glob.isEmpty()) {
                add(part.startsWith("!") ? unwanted : wanted, glob);
            }
        }
    }

    @Override
    public boolean test(Origin origin) {
        Path path = Path.of(origin.nameFrom(folder));
        Predicate<PathMatcher> matches = matcher -> matcher.matches(path);
        return (wanted.isEmpty() || wanted.stream().anyMatch(matches))
                && unwanted.stream().noneMatch(matches);
    }

    private static void add(List<PathMatcher> matchers, String glob) throws SearchException {
        try {
            matchers.add(FileSystems.getDefault()
                    .getPathMatcher("glob:" + (glob.contains("/") ? "" : "{,**/}") + glob + "{,/**}"));
        } catch (PatternSyntaxException e) {
            throw new SearchException(
                    "The list of files is not valid: " + e.getDescription() + ". Write it as in *.nut, !tests.");
        }
    }
}
