package nuthatch.vm.project;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.project.Whereabouts.Found;
import nuthatch.vm.project.Whereabouts.Missing;
import org.jspecify.annotations.Nullable;

/**
 * Finds the file of a script module. Native modules come first and are the caller's business. A name is tried beside
 * the requiring script and then in the working folder, as {@code sq} does, and then in each base path; one that begins
 * with a mount is tried only there. No extension is added.
 */
public final class ModuleFinder {
    private final Path workingFolder;
    private final Config config;

    public ModuleFinder(Path workingFolder, Config config) {
        this.workingFolder = workingFolder.toAbsolutePath().normalize();
        this.config = config;
    }

    /**
     * Resolves the name by which one script asks for another.
     *
     * @param requirer the {@linkplain Whereabouts#name name} or the path of the requiring script; null for the first
     */
    public Whereabouts find(String module, @Nullable String requirer) {
        String written = withSlashes(module);
        try {
            Map<Path, String> candidates = candidates(written, requirer);
            for (Map.Entry<Path, String> candidate : candidates.entrySet()) {
                if (Files.isRegularFile(candidate.getKey())) {
                    return new Found(candidate.getKey(), candidate.getValue());
                }
            }
            return new Missing(module, nameOf(Path.of(written)), List.copyOf(candidates.keySet()), config);
        } catch (InvalidPathException impossibleName) {
            return new Missing(module, written, List.of(), config);
        }
    }

    /** The name of the mount that a module name begins with, if it does. */
    public static @Nullable String mountOf(String module) {
        String written = withSlashes(module);
        return written.startsWith("%") ? written.substring(1).split("/", 2)[0] : null;
    }

    /** Each file, with the name that the module would have. */
    private Map<Path, String> candidates(String module, @Nullable String requirer) {
        Map<Path, String> candidates = new LinkedHashMap<>();
        String mount = mountOf(module);
        Path mounted = config.mounts().get(mount);
        if (mount != null && mounted != null) {
            add(candidates, shortened(Path.of(mounted.toString(), module.substring(1 + mount.length()))));
            return candidates;
        }
        Path path = Path.of(module);
        if (requirer != null) {
            add(candidates, Path.of(withSlashes(requirer)).resolveSibling(path));
        }
        add(candidates, path);
        for (Path base : config.basePaths()) {
            add(candidates, shortened(base.resolve(path)));
        }
        return candidates;
    }

    private void add(Map<Path, String> candidates, Path path) {
        candidates.putIfAbsent(workingFolder.resolve(path).normalize(), nameOf(path));
    }

    private Path shortened(Path absolute) {
        Path path = absolute.normalize();
        return path.startsWith(workingFolder) ? workingFolder.relativize(path) : path;
    }

    private static String withSlashes(String name) {
        return name.stripTrailing().replace('\\', '/');
    }

    /** What messages and call stacks call the script at a path. */
    public static String nameOf(Path path) {
        return path.normalize().toString().replace(File.separatorChar, '/');
    }
}
