package nuthatch.vm.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The names that a project's scripts declare with {@code global const} or {@code global enum}. Any other script may use
 * them without a word of where they come from, so a checker must know them. They are looked for when first asked for.
 */
public final class GlobalNames implements Predicate<String> {
    private static final Pattern DECLARATION =
            Pattern.compile("\\bglobal\\s+(?:enum|const\\s+function(?:\\s*\\[[^]]*])?|const)\\s+(\\w+)");

    private final Path home;
    private final Supplier<List<Path>> files;
    private @Nullable Set<String> names;

    private GlobalNames(Path home, Supplier<List<Path>> files) {
        this.home = home;
        this.files = files;
    }

    /**
     * Those that a script may use: the ones in its project's folder, mounts and preludes or, without a project, in its
     * own folder and those directly inside it.
     */
    public static GlobalNames around(Path script) {
        Config config = Config.nearest(script);
        Path anchor = Objects.requireNonNullElse(
                config.file(), script.toAbsolutePath().normalize());
        Path home = Objects.requireNonNullElse(anchor.getParent(), anchor);
        List<Path> roots = new ArrayList<>(config.mounts().values());
        roots.add(home);
        for (Prelude prelude : config.preludes()) {
            if (prelude instanceof Prelude.File file) {
                roots.add(file.path());
            }
        }
        return new GlobalNames(home, () -> scriptsIn(roots, config.file() == null ? 2 : Integer.MAX_VALUE));
    }

    /** Scripts with the same home have the same global names. */
    public Path home() {
        return home;
    }

    @Override
    public synchronized boolean test(String name) {
        if (names == null) {
            names = new HashSet<>();
            for (Path file : files.get()) {
                Matcher declarations = DECLARATION.matcher(codeOf(file));
                while (declarations.find()) {
                    names.add(declarations.group(1));
                }
            }
        }
        return names.contains(name);
    }

    private static List<Path> scriptsIn(List<Path> roots, int depth) {
        return roots.stream()
                .flatMap(root -> SourceFiles.scriptsIn(root, depth, unreadable -> {}).stream())
                .distinct()
                .toList();
    }

    private static String codeOf(Path file) {
        try {
            return SourceFiles.read(file, file.toString()).code();
        } catch (IOException unreadable) {
            return "";
        }
    }
}
