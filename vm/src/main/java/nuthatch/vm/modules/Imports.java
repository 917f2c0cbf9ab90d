package nuthatch.vm.modules;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import nuthatch.vm.resolve.PredeclaredNames;
import nuthatch.vm.resolve.Resolution;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/** What {@code import} statements add to the bindings of their script. */
public final class Imports {
    /** An import that cannot be carried out. */
    public static final class Failure extends Exception {
        private static final long serialVersionUID = 1;

        private final transient Span span;

        private final @Nullable String hint;

        Failure(Span span, String message) {
            this(span, message, null);
        }

        Failure(Span span, String message, @Nullable String hint) {
            super(message);
            this.span = span;
            this.hint = hint;
        }

        public Optional<String> hint() {
            return Optional.ofNullable(hint);
        }

        public Span span() {
            return span;
        }
    }

    private Imports() {}

    /** The imports that count: Quirrel ignores those after anything but an import, a directive or a docstring. */
    public static List<Statement.Import> of(Script script) {
        List<Statement.Import> imports = new ArrayList<>();
        for (Statement statement : script.statements()) {
            if (statement instanceof Statement.Import found) {
                imports.add(found);
            } else if (!(statement instanceof Statement.Directive) && !isDocstring(statement, script)) {
                break;
            }
        }
        return imports;
    }

    private static boolean isDocstring(Statement statement, Script script) {
        return statement instanceof Statement.Empty
                && script.source().code().startsWith("@@", statement.span().start());
    }

    /** The name under which a whole module is bound. */
    public static String boundName(Statement.Import statement) {
        Expression.Name alias = statement.alias();
        return alias == null ? statement.module() : alias.text();
    }

    public static String boundName(Statement.Imported imported) {
        return Objects.requireNonNullElse(imported.alias(), imported.name()).text();
    }

    public static boolean isWildcard(Statement.Imported imported) {
        return imported.name().text().equals("*");
    }

    /** Carries out one of a script's imports. */
    public static void bind(Vm vm, Script script, Statement.Import statement, Object exports, Table bindings)
            throws Failure {
        LanguageVersion version = script.version();
        if (statement.names().isEmpty()) {
            bind(version, statement.moduleSpan(), boundName(statement), exports, bindings);
            return;
        }
        if (!(Values.plain(exports) instanceof Dictionary fields)) {
            throw new Failure(
                    statement.names().get(0).span(),
                    "module '" + statement.module() + "' export is not a table or class");
        }
        for (Statement.Imported imported : statement.names()) {
            String name = imported.name().text();
            Object value = fields.get(name);
            if (isWildcard(imported)) {
                for (int at = fields.next(0); at >= 0; at = fields.next(at + 1)) {
                    Object key = fields.keyAt(at);
                    if (!givesWay(version, key, fields.valueAt(at))
                            || !(bindings.contains(key) || vm.constants().contains(key) || declares(script, key))) {
                        bind(version, imported.span(), key, fields.valueAt(at), bindings);
                    }
                }
            } else if (value == null) {
                throw new Failure(
                        imported.span(),
                        "no field '" + name + "' in module '" + statement.module() + "' exports",
                        version.hintForLibraryName(statement.module() + "." + name)
                                .orElse(null));
            } else {
                bind(version, imported.span(), boundName(imported), value, bindings);
            }
        }
    }

    private static void bind(LanguageVersion version, Span span, Object name, Object value, Table bindings)
            throws Failure {
        Object existing = bindings.get(name);
        if (existing == null || givesWay(version, name, existing)) {
            bindings.put(name, value);
        } else if (!Values.equal(existing, value)) {
            throw new Failure(span, "Duplicate field '" + ValueText.of(name) + "' in imported bindings");
        }
    }

    /** Whether an export is a function that 4.38 lacks, and so must not take a name that a 4.38 script may have. */
    private static boolean givesWay(LanguageVersion version, Object name, Object value) {
        return Values.plain(value) instanceof NativeClosure
                && name instanceof String text
                && version.givesWay(VersionDifference.libraryName(Type.TABLE, text));
    }

    private static boolean declares(Script script, Object name) {
        return name instanceof String text
                && Resolution.of(script, PredeclaredNames.NONE).declares(text);
    }
}
