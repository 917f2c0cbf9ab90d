package nuthatch.vm.analysis.setup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.vm.analysis.exports.Library;
import nuthatch.vm.analysis.model.ModuleRequest;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.project.ModuleLocation;
import nuthatch.vm.project.Prelude;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Script;
import org.jspecify.annotations.Nullable;

/** Makes the plan for a folder. It only reads. */
public final class Planner {
    /** One place where a script asks for a module. */
    private record Import(String module, Path requirer, boolean isOptional) {}

    private final Path folder;
    private final Config config;
    private final Library library;
    private final FolderListing listing;
    private final List<Import> imports = new ArrayList<>();

    /** A sentence about each script that could not be understood. */
    private final List<String> unsound = new ArrayList<>();

    // The configuration, as it grows.
    private final Map<String, Path> mounts;
    private final List<Path> basePaths;
    private final ModuleFinder finder;
    private final StringBuilder lines = new StringBuilder();

    private Planner(Path folder, Config config, Library library) throws IOException {
        this.folder = folder;
        this.config = config;
        this.library = library;
        listing = new FolderListing(folder);
        mounts = new HashMap<>(config.mounts());
        basePaths = new ArrayList<>(config.basePaths());
        finder = new ModuleFinder(folder, config, mounts, basePaths);
    }

    /**
     * Call it on a thread with a Java stack like a VM's.
     *
     * @param library what is built in, and so needs no stub
     * @throws IOException if the folder cannot be set up, for {@link Plan#reasonFor}
     */
    public static Plan plan(Path path, Library library) throws IOException {
        Path folder = path.toAbsolutePath().normalize();
        if (!Files.readAttributes(folder, BasicFileAttributes.class).isDirectory()) {
            throw new IOException("it is not a folder");
        }
        Config config = Config.nearest(folder);
        Path file = config.file();
        if (file != null && !file.startsWith(folder)) {
            throw new IOException("it is part of the project in " + file.getParent() + "; set that up instead");
        } else if (!config.problems().isEmpty()) {
            throw new IOException("first mend " + config.problems().get(0));
        }
        return new Planner(folder, config, library.selectedBy(config)).plan();
    }

    private Plan plan() {
        List<Path> scripts = listing.ownScripts();
        scripts.forEach(this::readImports);
        List<Import> missing = missingWith(finder, imports);
        if (missing.stream().allMatch(Import::isOptional)) {
            return new Plan(folder, config.file() != null, "", 0, List.of(), List.of());
        }
        SearchPaths paths = new SearchPaths(folder, listing, counted(missing), mounts.keySet());
        paths.mounts.forEach((name, mount) -> {
            mounts.put(name, mount.folder());
            addLine("mount = %" + name + "=" + SearchPaths.written(folder, mount.folder()), mount.resolved());
        });
        paths.basePaths.forEach(base -> addBasePath(base.folder(), base.resolved()));
        missing = missingWith(finder, missing);
        List<Plan.Stub> stubs = stubs(scripts, missing, !lines.isEmpty());
        if (!lines.isEmpty() || !stubs.isEmpty()) {
            addTopFolder();
        }
        String heading = lines.isEmpty() ? "" : "; Written by `nuthatch init`. Paths count from this file.\n";
        return new Plan(
                folder, config.file() != null, heading + lines, paths.mounts.size(), stubs, unresolved(missing, stubs));
    }

    private void readImports(Path file) {
        Script script = parse(file);
        if (script == null || !script.diagnostics().isEmpty()) {
            String fault = script == null
                    ? "cannot be read"
                    : "has a syntax error in line "
                            + script.diagnostics().get(0).span().line();
            unsound.add(SearchPaths.written(folder, file) + " " + fault + ", so what it needs may be left out.");
        }
        for (ModuleRequest request : script == null ? List.<ModuleRequest>of() : ModuleRequest.in(script)) {
            if (!library.hasModule(request.module())) {
                String module =
                        ByteStrings.toText(request.module()).stripTrailing().replace('\\', '/');
                imports.add(new Import(module, file, request.isOptional()));
            }
        }
    }

    private static @Nullable Script parse(Path file) {
        try {
            return Parser.parse(SourceFiles.read(file, file.toString()), Feature.DEFAULTS);
        } catch (IOException unreadable) {
            // It cannot be run either, whatever is set up.
            return null;
        }
    }

    private static List<Import> missingWith(ModuleFinder finder, List<Import> imports) {
        return imports.stream()
                .filter(each ->
                        finder.find(each.module(), each.requirer().toString()) instanceof ModuleLocation.Missing)
                .toList();
    }

    private static Map<String, Integer> counted(List<Import> imports) {
        return imports.stream().collect(Collectors.toMap(Import::module, each -> 1, Integer::sum, TreeMap::new));
    }

    /** Names that count from the top folder are found only while that is the working folder, unless it is a base path. */
    private void addTopFolder() {
        long relying = imports.stream()
                .filter(each -> !each.requirer().resolveSibling("").equals(folder)
                        && ModuleFinder.mountOf(each.module()) == null)
                .filter(each ->
                        finder.find(each.module(), each.requirer().toString()) instanceof ModuleLocation.Found found
                                && !each.module().startsWith("/")
                                && found.path()
                                        .toString()
                                        .equalsIgnoreCase(folder.resolve(each.module())
                                                .normalize()
                                                .toString()))
                .count();
        if (relying > 0) {
            addBasePath(folder, (int) relying);
        }
    }

    private void addBasePath(Path base, int resolved) {
        if (!basePaths.contains(base)) {
            basePaths.add(base);
            addLine("base_path = " + SearchPaths.written(folder, base), resolved);
        }
    }

    private void addLine(String setting, int resolved) {
        lines.append("%-44s ; %s\n".formatted(setting, Plan.counted(resolved, "import")));
    }

    /** Unknown names are taken for the game's only in a project that lacks other things too. Elsewhere they are slips. */
    private List<Plan.Stub> stubs(List<Path> scripts, List<Import> missing, boolean lacksPaths) {
        Path home = Stubs.folderIn(basePaths.stream()
                        .filter(base -> base.startsWith(folder))
                        .toList())
                .orElse(folder.resolve(Stubs.FOLDER));
        if (!lacksPaths && missing.stream().noneMatch(each -> Stubs.canStandIn(each.module()))) {
            return List.of();
        }
        Stubs inferred =
                new Stubs(Stream.concat(preludeFiles(), scripts.stream()).toList(), new OnDisk(), library);
        List<Plan.Stub> stubs = new ArrayList<>();
        for (String module : inferred.required()) {
            if (isFree(home.resolve(module))) {
                stubs.add(new Plan.Stub(home.resolve(module), inferred.textFor(module)));
            }
        }
        if (!stubs.isEmpty()) {
            Set<String> stubbed = namesOf(stubs);
            addBasePath(home, (int) missing.stream()
                    .filter(each -> stubbed.contains(each.module()))
                    .count());
        }
        Path prelude = home.resolve(Stubs.PRELUDE);
        if (config.preludes().isEmpty() && (lacksPaths || !stubs.isEmpty())) {
            Optional<String> text = isFree(prelude) ? inferred.prelude() : Optional.empty();
            text.ifPresent(globals -> stubs.add(0, new Plan.Stub(prelude, globals)));
            if (text.isPresent() || (config.file() == null && Files.isRegularFile(prelude))) {
                lines.append("executeFile = " + SearchPaths.written(folder, prelude) + "\n");
            }
        }
        return stubs;
    }

    private Stream<Path> preludeFiles() {
        return config.preludes().stream()
                .flatMap(prelude -> prelude instanceof Prelude.File file ? Stream.of(file.path()) : Stream.empty());
    }

    private static boolean isFree(Path file) {
        return !Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    private static Set<String> namesOf(List<Plan.Stub> stubs) {
        return stubs.stream()
                .map(stub -> String.valueOf(stub.file().getFileName()))
                .collect(Collectors.toCollection(() -> new TreeSet<>(String.CASE_INSENSITIVE_ORDER)));
    }

    /** A mount that is not known gets one sentence, and so does each other module. */
    private List<String> unresolved(List<Import> missing, List<Plan.Stub> stubs) {
        Set<String> stubbed = namesOf(stubs);
        Map<String, List<Import>> byCause = missing.stream()
                .filter(each -> !each.isOptional() && !stubbed.contains(each.module()))
                .collect(Collectors.groupingBy(this::causeOf, TreeMap::new, Collectors.toList()));
        List<String> sentences = new ArrayList<>();
        byCause.forEach((cause, affected) -> {
            String first = SearchPaths.written(folder, affected.get(0).requirer());
            String where =
                    affected.size() == 1 ? first : Plan.counted(affected.size(), "import") + ", first in " + first;
            sentences.add(cause + " (" + where + ").");
        });
        sentences.addAll(unsound);
        return sentences.stream()
                .map(sentence -> sentence.replaceAll("\\p{Cc}", "?"))
                .toList();
    }

    private String causeOf(Import missing) {
        String mount = ModuleFinder.mountOf(missing.module());
        return mount == null || mounts.containsKey(mount)
                ? "\"" + missing.module() + "\" matches no file, or several"
                : "No single folder here fits the mount %" + mount;
    }

    private final class OnDisk implements ScriptProvider {
        @Override
        public @Nullable Script parse(Path file) {
            return Planner.parse(file);
        }

        @Override
        public @Nullable Path find(String module, Path requirer) {
            return finder.find(ByteStrings.toText(module), requirer.toString()) instanceof ModuleLocation.Found found
                    ? found.path()
                    : null;
        }
    }
}
