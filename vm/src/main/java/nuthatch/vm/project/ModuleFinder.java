package nuthatch.vm.project;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.project.ModuleLocation.Found;
import nuthatch.vm.project.ModuleLocation.Missing;
import org.jspecify.annotations.Nullable;

/**
 * Finds the file of a script module. Native modules come first and are the caller's business. A name is tried beside
 * the requiring script and then in the working folder, as {@code sq} does, and then in each base path; one that begins
 * with a mount is tried only there. No extension is added. If none of those files exists, the name means the first that
 * differs only in letter case. A finder is for one thread.
 */
public final class ModuleFinder {
    /** The name that a file would have as a module, and the folder from which it is sought. */
    private record Candidate(String name, Path base) {}

    private final Path workingFolder;
    private final Config config;
    private final Map<String, Path> mounts;
    private final List<Path> basePaths;
    private final CaseInsensitiveFinder letterCase = new CaseInsensitiveFinder();

    public ModuleFinder(Path workingFolder, Config config) {
        this(workingFolder, config, config.mounts(), config.basePaths());
    }

    /** Finds what it would if the configuration had these mounts and base paths in place of its own. */
    public ModuleFinder(Path workingFolder, Config config, Map<String, Path> mounts, List<Path> basePaths) {
        this.workingFolder = workingFolder.toAbsolutePath().normalize();
        this.config = config;
        this.mounts = mounts;
        this.basePaths = basePaths;
    }

    /**
     * Resolves the name by which one script asks for another.
     *
     * @param requirer the {@linkplain ModuleLocation#name name} or the path of the requiring script; null for the first
     */
    public ModuleLocation find(String module, @Nullable String requirer) {
        String written = withSlashes(module);
        try {
            Map<Path, Candidate> candidates = candidates(written, requirer);
            for (Map.Entry<Path, Candidate> candidate : candidates.entrySet()) {
                if (Files.isRegularFile(candidate.getKey())) {
                    return new Found(candidate.getKey(), candidate.getValue().name());
                }
            }
            List<Path> alike = List.of();
            for (Map.Entry<Path, Candidate> candidate : candidates.entrySet()) {
                alike = letterCase.filesLike(
                        candidate.getKey(), candidate.getValue().base());
                if (alike.size() == 1) {
                    return new Found(
                            alike.get(0), respelled(candidate.getValue().name(), alike.get(0)), true);
                } else if (!alike.isEmpty()) {
                    break;
                }
            }
            return new Missing(module, nameOf(Path.of(written)), List.copyOf(candidates.keySet()), alike, config);
        } catch (InvalidPathException impossibleName) {
            return new Missing(module, written, List.of(), List.of(), config);
        }
    }

    /** Whether a script means a file by the name of a native module, as it can if only Quirrel 4.53 has that. */
    public boolean hidesNative(String module, @Nullable Path requirer) {
        return config.version().givesWay(module)
                && find(
                                module,
                                requirer == null
                                        ? null
                                        : requirer.toAbsolutePath().toString())
                        instanceof Found;
    }

    /** The name of the mount that a module name begins with, if it does. */
    public static @Nullable String mountOf(String module) {
        String written = withSlashes(module);
        return written.startsWith("%") ? written.substring(1).split("/", 2)[0] : null;
    }

    private Map<Path, Candidate> candidates(String module, @Nullable String requirer) {
        Map<Path, Candidate> candidates = new LinkedHashMap<>();
        String mount = mountOf(module);
        Path mounted = mount == null ? null : mounts.get(mount);
        if (mount != null && mounted != null) {
            add(candidates, shortened(Path.of(mounted.toString(), module.substring(1 + mount.length()))), mounted);
            return candidates;
        }
        Path path = Path.of(module);
        if (requirer != null) {
            Path script = Path.of(withSlashes(requirer));
            add(candidates, script.resolveSibling(path), script.resolveSibling(""));
        }
        add(candidates, path, workingFolder);
        for (Path base : basePaths) {
            add(candidates, shortened(base.resolve(path)), base);
        }
        return candidates;
    }

    private void add(Map<Path, Candidate> candidates, Path path, Path base) {
        candidates.putIfAbsent(
                workingFolder.resolve(path).normalize(),
                new Candidate(nameOf(path), workingFolder.resolve(base).normalize()));
    }

    /** A name with the letter case of its file, since the script's own imports count from it. */
    private static String respelled(String name, Path file) {
        String[] parts = name.split("/", -1);
        Path rest = file;
        for (int at = parts.length - 1; at >= 0 && rest != null; at--, rest = rest.getParent()) {
            String real = String.valueOf(rest.getFileName());
            parts[at] = real.equalsIgnoreCase(parts[at]) ? real : parts[at];
        }
        return String.join("/", parts);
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
