package nuthatch.debugger.attach;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nuthatch.debugger.attach.Messages.SourceInfo;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.SourceId;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.project.ModuleLocation;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;

/**
 * Matches the names by which a game knows its sources to the project's files. A name may be absolute, start with a mount,
 * or count from the project's folder, the game's, or a base path. Names are byte strings.
 */
public final class SourceMapper {
    private static final Pattern RELATIVE_SCRIPT = Pattern.compile("(?i)[^/%][^:]*\\.nut");

    /** What Maven and Gradle call the folder whose files go on the class path. */
    private static final String RESOURCES = "resources";

    /** The project's, then the game's. */
    private final List<Path> folders;

    private final Map<Path, ModuleFinder> finders = new HashMap<>();
    private final Map<String, LoadedSource> byName = new HashMap<>();

    /** The files whose names have been asked for, by those names in lower case. Their own .sqconfig may have the mount. */
    private final Map<String, Path> expected = new HashMap<>();

    private Function<String, Optional<Path>> locator = this::find;

    /** For names that need another way to their files. */
    static SourceMapper locating(Path projectFolder, Function<String, Optional<Path>> locator) {
        SourceMapper mapper = new SourceMapper(projectFolder, "");
        mapper.locator = locator;
        return mapper;
    }

    /** For an agent. A name that counts from an unknown folder, such as a class path's, is found by its ending. */
    static SourceMapper ofAgent(Path projectFolder, String gameFolder) {
        SourceMapper mapper = new SourceMapper(projectFolder, gameFolder);
        ScriptsByEnding scripts = new ScriptsByEnding(mapper.folders.get(0));
        mapper.locator = name -> mapper.find(name)
                .or(() -> Optional.of(withSlashes(name))
                        .filter(text -> RELATIVE_SCRIPT.matcher(text).matches())
                        .flatMap(scripts::endingIn));
        return mapper;
    }

    public SourceMapper(Path projectFolder, String gameFolder) {
        folders = Stream.concat(Stream.of(projectFolder), pathOf(gameFolder).stream())
                .map(folder -> folder.toAbsolutePath().normalize())
                .distinct()
                .toList();
    }

    private static Optional<Path> pathOf(String text) {
        try {
            return Optional.of(Path.of(text)).filter(Path::isAbsolute);
        } catch (InvalidPathException ofAnotherSystem) {
            return Optional.empty();
        }
    }

    public LoadedSource sourceNamed(String name) {
        LoadedSource known = byName.get(name);
        return known != null ? known : load(new SourceInfo(name, 0, null));
    }

    /** The game has compiled a source. */
    LoadedSource load(SourceInfo info) {
        String name = info.name();
        LoadedSource loaded = locator.apply(name)
                .flatMap(file -> read(info, file))
                .orElseGet(() -> LoadedSource.ofRemoteFile(new Source(name, "")));
        byName.put(name, loaded);
        return loaded;
    }

    private static Optional<LoadedSource> read(SourceInfo info, Path file) {
        try {
            LoadedSource loaded = LoadedSource.ofFile(
                    SourceFiles.read(file, ByteStrings.toText(info.name())), SourceId.identity(file), file);
            boolean hasChanged = info.digest() == null
                    ? info.loaded() > 0 && Files.getLastModifiedTime(file).toMillis() > info.loaded()
                    : !info.digest().equals(SourceInfo.digestOf(loaded.source()));
            return Optional.of(hasChanged ? loaded.asOutdated() : loaded);
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** A name as a text, as any system takes it. */
    static String withSlashes(String name) {
        return ByteStrings.toText(name).replace('\\', '/');
    }

    private Optional<Path> find(String name) {
        String text = withSlashes(name);
        return folders.stream()
                .map(folder ->
                        finders.computeIfAbsent(folder, first -> new ModuleFinder(folder, Config.nearest(folder))))
                .flatMap(finder -> finder.find(text, null) instanceof ModuleLocation.Found found
                        ? Stream.of(found.path())
                        : Stream.empty())
                .findFirst()
                .or(() -> Optional.ofNullable(expected.get(text.toLowerCase(Locale.ROOT))));
    }

    /** Every name that the game may have for a source, be it loaded yet or not. */
    public List<String> namesOf(SourceId source) {
        if (source instanceof SourceId.Text text) {
            return List.of(text.source().name());
        }
        Path given = ((SourceId.File) source).path().toAbsolutePath().normalize();
        Path identity = SourceId.identity(given);
        Set<String> names = new LinkedHashSet<>();
        for (String guess : guesses(given, identity)) {
            expected.put(guess.toLowerCase(Locale.ROOT), given);
            // The same relative name may mean another file from another folder.
            String name = ByteStrings.fromText(guess);
            if (find(name).map(SourceId::identity).orElse(identity).equals(identity)) {
                names.add(name);
            }
        }
        byName.forEach((name, loaded) -> {
            if (identity.equals(loaded.path())) {
                names.add(name);
            }
        });
        return List.copyOf(names);
    }

    private Set<String> guesses(Path given, Path identity) {
        Set<String> guesses = new LinkedHashSet<>();
        for (Path file : List.of(given, identity)) {
            guesses.add(ModuleFinder.nameOf(file));
            folders.forEach(folder -> relative(folder, file).ifPresent(guesses::add));
            Stream.iterate(file, Objects::nonNull, Path::getParent)
                    .filter(folder -> folder.endsWith(RESOURCES))
                    .forEach(folder -> relative(folder, file).ifPresent(guesses::add));
            for (Config config : List.of(Config.nearest(file), Config.nearest(folders.get(0)))) {
                config.basePaths().forEach(base -> relative(base, file).ifPresent(guesses::add));
                config.mounts()
                        .forEach((mount, folder) -> relative(folder, file)
                                .filter(rest -> !rest.startsWith("../"))
                                .ifPresent(rest -> guesses.add("%" + mount + "/" + rest)));
            }
        }
        return guesses;
    }

    /** Empty if they are on different drives. */
    private static Optional<String> relative(Path folder, Path file) {
        Path from = folder.toAbsolutePath().normalize();
        return from.getRoot().equals(file.getRoot())
                ? Optional.of(ModuleFinder.nameOf(from.relativize(file)))
                : Optional.empty();
    }
}
