package nuthatch.vm.analysis.exports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import nuthatch.vm.analysis.exports.ModuleIndex.Entry;
import nuthatch.vm.analysis.exports.Shape.Unknown;
import nuthatch.vm.analysis.model.Conventions;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.FileStamp;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.project.ModuleLocation.Found;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Script;
import org.jspecify.annotations.Nullable;

/** One consistent look at the modules of a project, for one thread. It looks at each file at most once. */
final class ModuleLookup {
    /** How far exports are followed from one module to the next. */
    private static final int MOST_NESTED = 32;

    final ModuleIndex index;
    final Config config;
    final Conventions conventions;
    final Library library;

    private final ModuleFinder finder;
    private final Map<Path, Shape> seen = new HashMap<>();
    private int nested;

    ModuleLookup(ModuleIndex index, Config config, Library library) {
        this.index = index;
        this.config = config;
        this.library = library;
        conventions = new Conventions(config);
        finder = new ModuleFinder(index.workingFolder, config);
    }

    @Nullable
    Path find(String module, @Nullable Path requirer) {
        return finder.find(ByteStrings.toText(module), requirer == null ? null : requirer.toString())
                        instanceof Found found
                ? found.path()
                : null;
    }

    boolean isNative(String module, @Nullable Path requirer) {
        return library.hasModule(module) && !finder.hidesNative(module, requirer);
    }

    Shape exportsOf(String module, @Nullable Path requirer) {
        Shape builtIn = isNative(module, requirer) ? library.module(module) : null;
        if (builtIn != null) {
            return builtIn;
        }
        Path file = find(module, requirer);
        if (file == null || nested >= MOST_NESTED) {
            return Unknown.SHAPE;
        }
        // Until it is done, a cycle that leads back to it finds it unknown.
        Shape known = seen.putIfAbsent(file, Unknown.SHAPE);
        if (known == null) {
            nested++;
            known = current(file);
            nested--;
            seen.put(file, known);
        }
        return known;
    }

    private Shape current(Path file) {
        try {
            FileStamp stamp = FileStamp.of(file);
            Entry entry = index.entries.get(file);
            if (entry == null
                    || !entry.stamp().equals(stamp)
                    || !entry.version().equals(config.version())
                    || !stillHolds(entry, file)) {
                Script script =
                        Parser.parse(SourceFiles.read(file, file.toString()), Feature.DEFAULTS, config.version());
                Shapes shapes = new Shapes(script, file, this);
                Shape exports = shapes.exports();
                entry = new Entry(stamp, config.version(), exports, shapes.consulted());
                index.entries.put(file, entry);
            }
            return entry.exports();
        } catch (IOException unreadable) {
            return Unknown.SHAPE;
        }
    }

    @SuppressWarnings("ReferenceEquality") // An unchanged module gives the very same shape.
    private boolean stillHolds(Entry entry, Path file) {
        return entry.basis().entrySet().stream().allMatch(used -> exportsOf(used.getKey(), file) == used.getValue());
    }
}
