package nuthatch.vm.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import nuthatch.vm.project.ConfigReader.Entry;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** A project's {@code .sqconfig}, as it was when read. Its paths are absolute. */
public final class Config {
    public static final String FILE_NAME = ".sqconfig";

    /** For a script that belongs to no project. */
    public static final Config NONE = new Config();

    public static final String ALLOWED_MODULES = "allowed_native_modules";

    private static final String VERSION = "quirrel_version";

    private static final Set<String> KEYS_FOR_CODE =
            Set.of("mount", "base_path", "execute", "executeFile", "execute_file");

    /** Something that could not be read or understood. The other lines still hold. */
    public record Problem(Path file, int line, String message) {
        @Override
        public String toString() {
            return file + ":" + line + ": " + message;
        }
    }

    private final @Nullable Path file;
    private final List<Entry> entries;
    private final List<Problem> problems;
    private final List<Path> includedFiles;
    private final Map<String, Path> mounts = new LinkedHashMap<>();
    private final List<Path> basePaths = new ArrayList<>();
    private final List<Prelude> preludes = new ArrayList<>();
    private final List<Entry> preludeEntries = new ArrayList<>();

    private final Set<Path> filesThatChooseCode = new LinkedHashSet<>();
    private final Map<String, Boolean> switches = new HashMap<>();
    private final Set<String> allowedModules = new HashSet<>();
    private @Nullable LanguageVersion version;

    private Config() {
        file = null;
        entries = List.of();
        problems = List.of();
        includedFiles = List.of();
    }

    private Config(Path file) {
        this.file = file;
        ConfigReader reader = new ConfigReader(file);
        entries = List.copyOf(reader.entries());
        reader.includes().forEach(entry -> filesThatChooseCode.add(entry.file()));
        for (Entry entry : entries) {
            interpret(entry, file, reader);
            // A native module that is switched off is looked for among the files.
            if (KEYS_FOR_CODE.contains(entry.key()) || ModuleKeys.isKey(entry.key())) {
                filesThatChooseCode.add(entry.file());
            }
        }
        problems = List.copyOf(reader.problems());
        includedFiles = List.copyOf(reader.includedFiles());
    }

    /** The first one in or above a folder, or the folder of a file, which need not exist; else {@link #NONE}. */
    public static Config nearest(Path path) {
        Path file = nearestFile(path, FILE_NAME);
        return file == null ? NONE : new Config(file);
    }

    static @Nullable Path nearestFile(Path path, String name) {
        for (Path folder = path.toAbsolutePath().normalize(); folder != null; folder = folder.getParent()) {
            Path file = folder.resolve(name);
            if (Files.isRegularFile(file)) {
                return file;
            }
        }
        return null;
    }

    /** Paths count from the {@code .sqconfig} itself, even those in a file that it includes. */
    private void interpret(Entry entry, Path beside, ConfigReader reader) {
        switch (entry.key()) {
            case "mount" -> mount(entry, beside, reader);
            case "base_path" -> {
                Path folder = reader.resolve(beside, entry.value(), entry);
                if (folder != null) {
                    basePaths.add(folder);
                }
            }
            case "execute" -> {
                preludes.add(new Prelude.Code(new Source("(execute #" + (preludes.size() + 1) + ")", entry.value())));
                preludeEntries.add(entry);
            }
            case "executeFile", "execute_file" -> {
                Path script = reader.resolve(beside, entry.value(), entry);
                if (script != null) {
                    preludes.add(new Prelude.File(script));
                    preludeEntries.add(entry);
                }
            }
            case VERSION -> stateVersion(entry, reader);
            case ALLOWED_MODULES ->
                Collections.addAll(allowedModules, entry.value().split("[ \t]+", -1));
            default -> {
                if (ModuleKeys.isKey(entry.key())) {
                    switches.putIfAbsent(entry.key(), isOn(entry, reader));
                }
            }
        }
    }

    private void stateVersion(Entry entry, ConfigReader reader) {
        LanguageVersion stated = LanguageVersion.of(entry.value()).orElse(null);
        if (stated == null) {
            reader.complain(
                    entry, "`" + VERSION + "` takes `4.38` or `4.53`, not `" + ByteStrings.toText(entry.value()) + "`");
        } else if (version == null) {
            version = stated;
        } else if (version != stated) {
            reader.complain(entry, "`" + VERSION + "` is " + version.number() + " already, and that holds");
        }
    }

    private static boolean isOn(Entry entry, ConfigReader reader) {
        boolean on = List.of("yes", "true", "1").contains(entry.value());
        if (!on && !List.of("no", "false", "0").contains(entry.value())) {
            reader.complain(entry, "`" + entry.key() + "` takes `yes` or `no`, in small letters; this counts as `no`");
        }
        return on;
    }

    private void mount(Entry entry, Path beside, ConfigReader reader) {
        String[] parts = entry.value().split("=", 2);
        String name = parts[0].strip();
        if (parts.length < 2 || !name.matches("%?\\w+")) {
            reader.complain(entry, "expected `mount = name=folder`, with only letters, digits and `_` in the name");
            return;
        }
        Path folder = reader.resolve(beside, ConfigReader.unquoted(parts[1].strip()), entry);
        if (folder != null) {
            mounts.put(name.replace("%", ""), folder);
        }
    }

    /** The file and line that ask for one of the {@link #preludes}. */
    public String placeOfPrelude(int index) {
        Entry entry = preludeEntries.get(index);
        return entry.file() + ":" + entry.line();
    }

    /** The code of one of the {@link #preludes}, or the name of its file, as written. */
    public String textOfPrelude(int index) {
        return ByteStrings.toText(preludeEntries.get(index).value());
    }

    /** Those of its files that have a say in what a run executes. */
    Set<Path> filesThatChooseCode() {
        return filesThatChooseCode;
    }

    /** Null for {@link #NONE}. */
    public @Nullable Path file() {
        return file;
    }

    /** Those that it includes however indirectly, whether or not they exist. */
    public List<Path> includedFiles() {
        return includedFiles;
    }

    public LanguageVersion version() {
        return version == null ? LanguageVersion.UNSTATED : version;
    }

    /** The folder of each mount, by its name without {@code %}. */
    public Map<String, Path> mounts() {
        return Collections.unmodifiableMap(mounts);
    }

    public List<Path> basePaths() {
        return Collections.unmodifiableList(basePaths);
    }

    /** In the order in which they run. */
    public List<Prelude> preludes() {
        return Collections.unmodifiableList(preludes);
    }

    /** The files among the {@link #preludes}. */
    public List<Path> preludeFiles() {
        return preludes.stream()
                .flatMap(prelude -> prelude instanceof Prelude.File script ? Stream.of(script.path()) : Stream.empty())
                .toList();
    }

    /** Whether a native module of this name is switched on. Otherwise the name is looked for among the files. */
    public boolean enables(String module) {
        return switches.isEmpty() || keyToEnable(module) == null;
    }

    /** Whether a line of its own switches a native module off, rather than the default. */
    public boolean disablesByName(String module) {
        return !enables(module) && ModuleKeys.of(module).stream().anyMatch(switches::containsKey);
    }

    /** The key that would switch a native module on; null if it is on, or if no key selects such a module. */
    public @Nullable String keyToEnable(String module) {
        List<String> keys = ModuleKeys.of(module);
        for (String key : keys) {
            if (switches.getOrDefault(key, switches.getOrDefault(ModuleKeys.DEFAULT, true))) {
                return null;
            }
        }
        return keys.isEmpty() ? null : keys.get(0);
    }

    /** Whether scripts may ask for a module by this name, which is a byte string, be it a native or a stub. */
    public boolean allows(String module) {
        return allowedModules.isEmpty() || module.endsWith(".nut") || allowedModules.contains(module);
    }

    /** The value of every line with this key, known or not, in order. */
    public List<String> values(String key) {
        return entries.stream()
                .filter(entry -> entry.key().equals(key))
                .map(entry -> ByteStrings.toText(entry.value()))
                .toList();
    }

    /** These should be shown to the user: Gaijin's tools refuse a file that has any. */
    public List<Problem> problems() {
        return problems;
    }
}
