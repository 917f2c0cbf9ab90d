package nuthatch.vm.analysis.exports;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import nuthatch.vm.analysis.exports.Shape.Extent;
import nuthatch.vm.analysis.exports.Shape.Signature;
import nuthatch.vm.compiler.OtherScripts;
import nuthatch.vm.compiler.Purity;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.ModuleFinder;
import nuthatch.vm.resolve.Spelling;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Diagnostic.Severity;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement.Import;
import org.jspecify.annotations.Nullable;

/**
 * The names that one script gets from others without spelling them out: what it imports with {@code *}, and global
 * constants. No other file is read until the compiler asks.
 */
final class ForeignNames implements OtherScripts {
    /** Each costs a search of every imported name. */
    private static final int MOST_SUGGESTIONS = 100;

    private final ModuleIndex index;
    private final Script script;
    private final @Nullable Path file;
    private final Supplier<Shapes> opener;

    /** The modules that are imported with {@code *}. */
    private final List<String> wildcards;

    private final Map<String, Boolean> answers = new HashMap<>();
    private @Nullable Shapes shapes;
    private @Nullable Config config;
    private @Nullable Set<String> loadedConstants;
    private int explained;

    ForeignNames(ModuleIndex index, Script script, @Nullable Path file, Supplier<Shapes> opener) {
        this.index = index;
        this.script = script;
        this.file = file;
        this.opener = opener;
        wildcards = Imports.of(script).stream()
                .filter(statement -> statement.names().stream().anyMatch(Imports::isWildcard))
                .map(Import::module)
                .toList();
    }

    @Override
    public boolean mayDeclare(String name) {
        return answers.computeIfAbsent(name, asked -> mayBeImported(name) || mayBeGlobal(name) || mayBeAdded(name));
    }

    @Override
    public Purity purityOf(String name) {
        return shapes().importedAs(name) instanceof Signature function ? function.purity() : Purity.UNKNOWN;
    }

    @Override
    public Diagnostic explain(String name, Diagnostic error) {
        if (wildcards.isEmpty()) {
            return error;
        }
        String meant = explained++ < MOST_SUGGESTIONS ? Spelling.closest(name, shapes().importedNames()) : null;
        String help = error.help() != null
                ? error.help()
                : meant != null ? "did you mean `" + meant + "`?" : "no module that is imported with `*` exports it";
        return extent() == Extent.COMPLETE
                ? error.withHelp(help)
                : new Diagnostic(
                        Severity.WARNING,
                        error.message(),
                        error.span(),
                        help + " (if the game's own module has it, add it to the stub)",
                        null);
    }

    private boolean mayBeImported(String name) {
        return !wildcards.isEmpty() && (shapes().importedNames().contains(name) || extent() == Extent.OPEN);
    }

    private boolean mayBeGlobal(String name) {
        if (file != null && index.globals.around(file, config()).constants().contains(name)) {
            return true;
        } else if (loadedConstants == null) {
            ModuleFinder finder = new ModuleFinder(index.workingFolder, config());
            loadedConstants = index.globals.constantsLoadedBy(script.source(), file, config(), finder);
        }
        return loadedConstants.contains(name);
    }

    private boolean mayBeAdded(String name) {
        Path importer = file;
        return importer != null
                && wildcards.stream().anyMatch(module -> index.globals.mayAdd(name, module, importer, config()));
    }

    /** That of all the modules together that are imported with {@code *}. */
    private Extent extent() {
        return wildcards.stream()
                .map(module -> Extent.of(shapes().module(module)))
                .reduce(Extent.COMPLETE, Extent::and);
    }

    private Shapes shapes() {
        if (shapes == null) {
            shapes = opener.get();
        }
        return shapes;
    }

    private Config config() {
        if (config == null) {
            config = file == null ? Config.NONE : Config.nearest(file);
        }
        return config;
    }
}
