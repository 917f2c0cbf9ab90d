package nuthatch.vm.analysis.exports;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.FileStamp;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.syntax.Script;
import org.jspecify.annotations.Nullable;

/**
 * The modules that scripts can ask for. It reads each file once and again when that, or one that its exports depend on,
 * has changed. Keep one for as long as a project is open. Any number of threads may use it, each with a Java stack like
 * a VM's.
 */
public final class ModuleIndex {
    /** What a file exports, and what the modules that this was inferred from then exported. */
    record Entry(FileStamp stamp, Shape exports, Map<String, Shape> basis) {}

    final Map<Path, Entry> entries = new ConcurrentHashMap<>();
    final GlobalNames globals = new GlobalNames();
    final Path workingFolder;

    /** Module names count from the working folder, after that of the script that asks. */
    public ModuleIndex(Path workingFolder) {
        this.workingFolder = workingFolder;
    }

    /** A finder of the modules that a script may ask for. */
    public ModuleFinder finderFor(Path file) {
        return new ModuleFinder(workingFolder, Config.nearest(file));
    }

    /** Tells whether any script of a file's project declares a global constant or enum of a name. */
    public Predicate<String> globalConstantsAround(Path file) {
        Path script = file.toAbsolutePath().normalize();
        Config config = Config.nearest(script);
        return name -> globals.around(script, config).constants().contains(name);
    }

    /**
     * Understands a script among its modules as they are now.
     *
     * @param file where it is saved, if it is; the file itself is not read
     */
    public Shapes open(Script script, @Nullable Path file, Library library) {
        Path path = file == null ? null : file.toAbsolutePath().normalize();
        Config config = path == null ? Config.NONE : Config.nearest(path);
        return new Shapes(script, path, new Lookup(this, config, library));
    }
}
