package nuthatch.vm.analysis.exports;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.resolve.Spelling;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Diagnostic.Severity;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;
import nuthatch.vm.syntax.Type;

/**
 * Points out what a script imports from another that is seen not to export it. Such an import fails when the script is
 * loaded, but exports are only inferred, so these are warnings.
 */
public final class ImportCheck {
    private ImportCheck() {}

    /** Native modules are passed over, since a checker imports them for real. */
    public static List<Diagnostic> check(Script script, Supplier<Shapes> opener, Predicate<String> isNative) {
        List<Import> imports = Imports.of(script).stream()
                .filter(statement -> !statement.names().isEmpty() && !isNative.test(statement.module()))
                .toList();
        if (imports.isEmpty()) {
            return List.of();
        }
        Shapes shapes = opener.get();
        return imports.stream()
                .flatMap(statement -> check(statement, shapes).stream())
                .toList();
    }

    private static List<Diagnostic> check(Import statement, Shapes shapes) {
        Shape exports = shapes.module(statement.module());
        Type type = exports.type();
        if (type != null && type != Type.TABLE && type != Type.CLASS) {
            return List.of(warning(
                    statement,
                    "returns no table or class, so it exports no names.",
                    statement.moduleSpan(),
                    type == Type.NULL ? "end it with `return { ... }`" : "take it whole, with `import ... as`"));
        }
        List<Diagnostic> found = new ArrayList<>();
        for (Imported imported : statement.names()) {
            String name = imported.name().text();
            if (exports instanceof Slots table
                    && !name.isEmpty()
                    && !Imports.isWildcard(imported)
                    && table.lacks(name)
                    && !shapes.othersMayAdd(name, statement.module())) {
                String meant = Spelling.closest(name, table.slots().keySet());
                found.add(warning(
                        statement,
                        "does not export '" + name + "'.",
                        imported.name().span(),
                        meant == null ? "add it to what that returns" : "did you mean `" + meant + "`?"));
            }
        }
        return found;
    }

    private static Diagnostic warning(Import statement, String fault, Span span, String help) {
        return new Diagnostic(Severity.WARNING, "The module \"" + statement.module() + "\" " + fault, span, help, null);
    }
}
