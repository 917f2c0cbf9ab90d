package nuthatch.vm.analysis.setup;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import nuthatch.vm.project.ModuleFinder;

/** Infers the mounts and base paths that lead from the names of missing modules to files in a folder. */
final class SearchPaths {
    /**
     * A mount or a base path.
     *
     * @param resolved how many imports it leads to a file
     */
    record Inferred(Path folder, int resolved) {}

    private static final Pattern MOUNT_NAME = Pattern.compile("\\w+");

    /** What a line of a {@code .sqconfig} would not keep as part of a path. */
    private static final Pattern UNWRITABLE = Pattern.compile("[\\p{Cc}\\u00A0\\uFFFD;\"\\\\=]|^[\\s%#]|\\s$");

    final Map<String, Inferred> mounts = new TreeMap<>();
    final List<Inferred> basePaths = new ArrayList<>();

    private final Path top;
    private final FolderListing listing;

    /** Takes the names, with slashes, each with the number of its imports. */
    SearchPaths(Path top, FolderListing listing, Map<String, Integer> missing, Set<String> mounted) {
        this.top = top;
        this.listing = listing;
        Map<String, Map<String, Integer>> byMount = new TreeMap<>();
        Map<String, Integer> plain = new TreeMap<>();
        missing.forEach((module, imports) -> {
            String mount = ModuleFinder.mountOf(module);
            if (mount == null && !module.startsWith("/")) {
                plain.put(module, imports);
            } else if (mount != null
                    && !mounted.contains(mount)
                    && MOUNT_NAME.matcher(mount).matches()) {
                byMount.computeIfAbsent(mount, first -> new HashMap<>())
                        .put(module.substring(1 + mount.length()), imports);
            }
        });
        byMount.forEach(this::inferMount);
        inferBasePaths(plain);
    }

    /** As a {@code .sqconfig} in the top folder writes it. */
    static String written(Path top, Path folder) {
        return top.equals(folder) ? "." : ModuleFinder.nameOf(top.relativize(folder));
    }

    /** The folder must have at least half of the files, and no other may suit as well. */
    private void inferMount(String mount, Map<String, Integer> names) {
        Map<Path, List<String>> found = foldersWith(names.keySet());
        Comparator<Path> merit = Comparator.<Path>comparingInt(
                        folder -> requireNonNull(found.get(folder)).size())
                .thenComparing(folder -> isNamedLike(folder, mount));
        List<Path> best =
                found.keySet().stream().sorted(merit.reversed()).limit(2).toList();
        if (!best.isEmpty() && (best.size() == 1 || merit.compare(best.get(0), best.get(1)) > 0)) {
            List<String> resolved = requireNonNull(found.get(best.get(0)));
            if (2 * resolved.size() >= names.size()) {
                mounts.put(mount, new Inferred(best.get(0), importsOf(resolved, names)));
            }
        }
    }

    /** Each in turn takes the most names that are left. A folder counts only if some name leads to no other. */
    private void inferBasePaths(Map<String, Integer> names) {
        Map<Path, List<String>> found = foldersWith(names.keySet());
        Map<String, Integer> homes = new HashMap<>();
        found.values().forEach(resolved -> resolved.forEach(name -> homes.merge(name, 1, Integer::sum)));
        Set<String> left = new HashSet<>(names.keySet());
        found.entrySet().stream()
                .filter(folder -> folder.getValue().stream().anyMatch(name -> homes.getOrDefault(name, 0) == 1))
                .sorted(Comparator.comparingInt(folder -> -folder.getValue().size()))
                .forEachOrdered(folder -> {
                    List<String> resolved =
                            folder.getValue().stream().filter(left::contains).toList();
                    resolved.forEach(left::remove);
                    basePaths.add(new Inferred(folder.getKey(), importsOf(resolved, names)));
                });
    }

    private Map<Path, List<String>> foldersWith(Set<String> names) {
        Map<Path, List<String>> found = new TreeMap<>();
        for (String name : names) {
            listing.foldersWith(name)
                    .forEach(folder -> found.computeIfAbsent(folder, first -> new ArrayList<>())
                            .add(name));
        }
        found.keySet()
                .removeIf(folder -> UNWRITABLE.matcher(written(top, folder)).find());
        return found;
    }

    private static int importsOf(List<String> resolved, Map<String, Integer> imports) {
        return resolved.stream().mapToInt(name -> imports.getOrDefault(name, 0)).sum();
    }

    private static boolean isNamedLike(Path folder, String mount) {
        return mount.toLowerCase(Locale.ROOT)
                .contains(String.valueOf(folder.getFileName()).toLowerCase(Locale.ROOT));
    }
}
