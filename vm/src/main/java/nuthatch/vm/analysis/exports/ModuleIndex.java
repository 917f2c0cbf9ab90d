package nuthatch.vm.analysis.exports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nuthatch.vm.compiler.OtherScripts;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.FileStamp;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.project.Prelude;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/**
 * The modules that scripts can ask for. It reads each file once and again when that, or one that its exports depend on,
 * has changed. Keep one for as long as a project is open. Any number of threads may use it, each with a Java stack like
 * a VM's.
 */
public final class ModuleIndex {
    /** What a file exports, and what the modules that this was inferred from then exported. */
    record Entry(FileStamp stamp, LanguageVersion version, Shape exports, Map<String, Shape> basis) {}

    /** The native modules that some preludes change, and what those then export. */
    private record Changes(LanguageVersion version, List<Source> preludes, Map<String, Shape> modules) {}

    /** By the file of a configuration. */
    private final Map<Path, Changes> changes = new ConcurrentHashMap<>();

    final Map<Path, Entry> entries = new ConcurrentHashMap<>();
    final GlobalNames globals = new GlobalNames();
    final Path workingFolder;

    /** Module names count from the working folder, after that of the script that asks. */
    public ModuleIndex(Path workingFolder) {
        this.workingFolder = workingFolder;
    }

    /** What a host offers the scripts of a project: the modules that are switched on, as its preludes leave them. */
    public Library libraryFor(Config config, Library offered) {
        Library host = offered.in(config.version());
        Path file = config.file();
        if (file == null || config.preludes().isEmpty()) {
            return host.selectedBy(config);
        }
        List<Source> preludes =
                config.preludes().stream().flatMap(ModuleIndex::read).toList();
        Changes known = changes.get(file);
        if (known == null || !known.version.equals(config.version()) || !known.preludes.equals(preludes)) {
            PreludeChanges found = new PreludeChanges(host);
            preludes.forEach(
                    source -> found.read(open(Parser.parse(source, Feature.DEFAULTS, config.version()), null, host)));
            known = new Changes(config.version(), preludes, found.modules());
            changes.put(file, known);
        }
        return host.with(known.modules).selectedBy(config);
    }

    private static Stream<Source> read(Prelude prelude) {
        try {
            return Stream.of(
                    prelude instanceof Prelude.File script
                            ? SourceFiles.read(script.path(), script.path().toString())
                            : ((Prelude.Code) prelude).source());
        } catch (IOException unreadable) {
            // A run says so.
            return Stream.empty();
        }
    }

    /** Has the project's global names looked for again at the next question, rather than within a few seconds. */
    public void forgetGlobals() {
        globals.forget();
    }

    /** A finder of the modules that a script may ask for. */
    public ModuleFinder finderFor(Config config) {
        return new ModuleFinder(workingFolder, config);
    }

    /**
     * What other scripts give one that is compiled.
     *
     * @param shapes {@linkplain #open opens} that script; it is called only if the compiler has a question
     */
    public OtherScripts othersOf(Script script, @Nullable Path file, Supplier<Shapes> shapes) {
        return new ForeignNames(
                this, script, file == null ? null : file.toAbsolutePath().normalize(), shapes);
    }

    /**
     * Understands a script among its modules as they are now.
     *
     * @param file where it is saved, if it is; the file itself is not read
     */
    public Shapes open(Script script, @Nullable Path file, Library library) {
        Path path = file == null ? null : file.toAbsolutePath().normalize();
        return open(script, path, path == null ? Config.NONE : Config.nearest(path), library);
    }

    /** The same, for a caller that has the file's absolute path and its configuration. */
    public Shapes open(Script script, @Nullable Path file, Config config, Library library) {
        return new Shapes(script, file, new ModuleLookup(this, config, library));
    }
}
