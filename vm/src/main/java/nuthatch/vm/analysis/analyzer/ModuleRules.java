package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.childrenOf;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.keyOf;
import static nuthatch.vm.analysis.model.Forms.nameOf;
import static nuthatch.vm.analysis.model.Forms.stringOf;
import static nuthatch.vm.analysis.model.OperatorFamilies.MEMBERSHIP;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.model.Conventions.Custom;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.syntax.Diagnostic.Severity;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Evaluate;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Imported;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/** Modules that are asked for wrongly, or for what they do not have. */
final class ModuleRules {
    private ModuleRules() {}

    @Rule(
            number = 241,
            id = "already-required",
            message = "Module '%s' has been required already.",
            explanation = "take all that you need from the first `require`")
    static void requiredTwice(Script script, Inspection at) {
        Set<String> seen = new HashSet<>();
        for (Statement statement : script.statements()) {
            boolean simple =
                    statement instanceof Declare || statement instanceof Destructure || statement instanceof Evaluate;
            for (Node part : simple ? childrenOf(statement) : List.<Node>of()) {
                if ((part instanceof Variable variable ? variable.value() : part) instanceof Call call) {
                    String module = at.shapes().requiredBy(call);
                    if (module != null && !seen.add(module)) {
                        at.warn(call, module);
                    }
                }
            }
        }
    }

    @Rule(
            number = 280,
            id = "forbidden-parent-dir",
            message = "Access to the parent directory is forbidden in this function.",
            explanation = "a path with `..` breaks when either file moves; name the folder with a mount")
    static void parentFolder(Call call, Inspection at) {
        String path = call.arguments().isEmpty()
                ? null
                : stringOf(at.valueOf(call.arguments().get(0)));
        if (path != null
                && (path.contains("../") || path.contains("..\\"))
                && at.says(Custom.NO_PARENT_FOLDER, at.calleeName(call))) {
            at.warn(call);
        }
    }

    @Rule(
            number = 313,
            id = "missing-module",
            severity = Severity.HINT,
            message = "Module '%s' not found, or it returns null.",
            explanation =
                    "check the name and the mounts, or add a stub; this is reported only with `report_missing_modules = yes`")
    static void missingModule(Script script, Inspection at) {
        if (!at.model().conventions().reportsMissingModules()) {
            return;
        }
        for (Import statement : Imports.of(script)) {
            if (isAbsent(statement.module(), at)) {
                at.warn(statement.moduleSpan(), statement.module());
            }
        }
        for (Call call : at.nodes().all(Call.class)) {
            String module = at.shapes().requiredBy(call);
            if (module != null && (at.shapes().module(module).type() == Type.NULL || isAbsent(module, at))) {
                at.warn(call, module);
            }
        }
    }

    private static boolean isAbsent(String module, Inspection at) {
        return !at.shapes().library().hasModule(module) && at.shapes().fileOf(module) == null;
    }

    @Rule(
            number = 312,
            id = "missing-field",
            message = "No field '%s' in %s.",
            explanation = "the module exports nothing by this name; correct it, or write `?.`")
    static void missingField(Script script, Inspection at) {
        // A name that the script adds to something, or looks for, may be there after all.
        Set<String> doubtful = new HashSet<>();
        for (Expression expression : at.nodes().all(Expression.class)) {
            if (expression instanceof Assignment slot && is(slot, AssignmentOperator.NEW_SLOT)) {
                doubtful.add(keyOf(slot.target()));
            } else if (expression instanceof Binary test && is(test, MEMBERSHIP)) {
                doubtful.add(stringOf(test.left()));
            } else if (expression instanceof Access access && access.nullSafe()) {
                doubtful.add(keyOf(access));
            }
        }
        for (Field field : at.nodes().all(Field.class)) {
            String name = nameOf(field);
            Type type = doubtful.contains(name) ? null : typeWithout(field, at);
            if (type != null) {
                at.warnWithHint(field.span(), script.version().hintForMember(type, name), name, type.scriptName());
            }
        }
    }

    /** The type of a receiver that comes from a module and lacks a field, or has it only in the other version. */
    private static @Nullable Type typeWithout(Field field, Inspection at) {
        String name = nameOf(field);
        if (at.shapes().imported(field.receiver()) instanceof Slots source && lacks(source, name, at)) {
            return source.type();
        }
        LanguageVersion version = at.script().version();
        if (Stream.of(Type.values())
                .allMatch(type -> version.hintForMember(type, name).isEmpty())) {
            return null;
        }
        Shape receiver = at.shapes().of(field.receiver());
        Type type = receiver.type();
        boolean mayHaveSlot = receiver instanceof Slots slots
                ? !slots.lacks(name)
                : type != Type.ARRAY && type != Type.CLOSURE && type != Type.NATIVE_CLOSURE;
        return type == null || mayHaveSlot || version.hintForMember(type, name).isEmpty() ? null : type;
    }

    static boolean lacks(Slots source, String name, Inspection at) {
        return source.lacks(name) && !at.shapes().library().hasTypeMethod(source.type(), name);
    }

    @Rule(
            number = 332,
            id = "duplicate-import",
            message = "Imported field '%s' is listed more than once.",
            explanation = "once is enough; delete the second")
    static void importedTwice(Script script, Inspection at) {
        Set<String> seen = new HashSet<>();
        for (Import statement : Imports.of(script)) {
            for (Imported imported : statement.names()) {
                if (!Imports.isWildcard(imported) && !seen.add(Imports.boundName(imported))) {
                    at.warn(imported, imported.name().text());
                }
            }
        }
    }

    @Rule(
            number = 333,
            id = "wildcard-and-named-import",
            message = "Module '%s' is imported both with '*' and by explicit names.",
            explanation = "`*` brings in every name; keep either that or the list")
    static void importedBothWays(Script script, Inspection at) {
        Set<String> whole = new HashSet<>();
        Set<String> inPart = new HashSet<>();
        for (Import statement : Imports.of(script)) {
            String module = statement.module();
            boolean warned = false;
            for (Imported imported : statement.names()) {
                boolean wildcard = Imports.isWildcard(imported);
                if (!warned && (whole.contains(module) || (wildcard && inPart.contains(module)))) {
                    at.warn(imported, module);
                    warned = true;
                }
                (wildcard ? whole : inPart).add(module);
            }
        }
    }
}
