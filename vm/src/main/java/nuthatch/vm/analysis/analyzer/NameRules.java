package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.keyOf;
import static nuthatch.vm.analysis.model.Forms.nameOf;
import static nuthatch.vm.analysis.model.Forms.stringOf;
import static nuthatch.vm.analysis.model.Forms.targetOf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Root;
import nuthatch.vm.syntax.Expression.This;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement.Catch;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Foreach;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.Variable;
import nuthatch.vm.syntax.Words;
import org.jspecify.annotations.Nullable;

/** Names that are unused, hidden, misleading or undefined. */
final class NameRules {
    private NameRules() {}

    @Rule(
            number = 227,
            id = "ident-hides-ident",
            message = "%s '%s' hides %s with the same name.",
            explanation = "the outer one cannot be reached from here, and the two are easily confused; rename one")
    static void hidesAnother(Script script, Inspection at) {
        for (Name name : at.references().declarations()) {
            Symbol symbol = at.model().resolution().declaredBy(name);
            Symbol self = symbol.owner().self();
            boolean hidesSelf = self.name().equals(name.text())
                    && at.nodes().enclosing(name, FunctionLiteral.class::isInstance) instanceof FunctionLiteral function
                    && !isMethod(function, at);
            warnIfHiding(name, symbol, hidesSelf ? self : symbol.hidden(), at);
        }
        for (FunctionLiteral function : at.nodes().all(FunctionLiteral.class)) {
            Name name = function.writtenName();
            Node user = at.nodes().user(function);
            Expression holder =
                    user instanceof Variable variable ? variable.name() : user == null ? null : targetOf(user);
            if (name != null
                    && !isMethod(function, at)
                    && !(holder instanceof Name twin && twin.text().equals(name.text()))) {
                Symbol self = at.model().resolution().scopeOf(function).self();
                warnIfHiding(name, self, self.hidden(), at);
            }
        }
    }

    private static void warnIfHiding(Name name, Symbol symbol, @Nullable Symbol hidden, Inspection at) {
        if (hidden != null && !isExempt(name.text())) {
            at.warn(name, describe(symbol, at), name.text(), describe(hidden, at));
        }
    }

    private static boolean isMethod(FunctionLiteral function, Inspection at) {
        return at.nodes().enclosing(function, outer -> outer instanceof Member || outer instanceof FunctionLiteral)
                instanceof Member;
    }

    @Rule(
            number = 228,
            id = "declared-never-used",
            message = "%s '%s' was declared but never used.",
            explanation = "nothing reads it; delete it, or begin its name with `_` if it has to stay")
    static void unused(Script script, Inspection at) {
        for (Name name : at.references().declarations()) {
            Symbol symbol = at.model().resolution().declaredBy(name);
            Node declaration = at.nodes().parent(name);
            if (at.references().reads(symbol).isEmpty()
                    && symbol.kind() != Symbol.Kind.EXTERNAL
                    && !(declaration instanceof Catch)
                    && !isExempt(name.text())
                    && !at.mayBeUsedUnseen(name.text())) {
                Node first = declaration instanceof Constant || declaration instanceof Enumeration ? declaration : name;
                at.warn(first.span().to(name.span()), roleOf(symbol, at), name.text());
            }
        }
    }

    @Rule(
            number = 230,
            id = "imported-never-used",
            message = "Imported field '%s' was never used.",
            explanation = "nothing reads it; take it out of the import")
    static void unusedImport(Script script, Inspection at) {
        Map<String, Span> imported = new LinkedHashMap<>();
        for (Import statement : Imports.of(script)) {
            if (statement.names().isEmpty()) {
                imported.put(
                        Imports.boundName(statement),
                        statement.alias() == null
                                ? statement.moduleSpan()
                                : statement.alias().span());
            }
            statement.names().stream()
                    .filter(name -> !Imports.isWildcard(name))
                    .forEach(name -> imported.put(Imports.boundName(name), name.span()));
        }
        at.references().used().stream()
                .filter(symbol -> symbol.kind() == Symbol.Kind.EXTERNAL)
                .forEach(symbol -> imported.remove(symbol.name()));
        imported.forEach((name, span) -> {
            if (!isExempt(name) && !at.mayBeUsedUnseen(name)) {
                at.warn(span, name);
            }
        });
    }

    @Rule(
            number = 291,
            id = "invalid-underscore",
            message =
                    "The name of %s '%s' is invalid. The identifier is marked as unused with a prefix underscore, but it is used.",
            explanation = "a leading `_` tells readers that a parameter or loop variable is unused; drop it")
    static void usedAfterAll(Variable variable, Inspection at) {
        Name name = variable.name();
        Node owner = at.nodes().parent(variable);
        Symbol symbol = name.text().startsWith("_") ? at.symbolOf(name) : null;
        if (symbol != null
                && (owner instanceof FunctionLiteral || owner instanceof Foreach)
                && !at.references().reads(symbol).isEmpty()) {
            at.warn(name, roleOf(symbol, at), name.text());
        }
    }

    private static boolean isExempt(String name) {
        return name.startsWith("_") || name.equals("vargv");
    }

    private static String describe(Symbol symbol, Inspection at) {
        boolean function = symbol.kind() == Symbol.Kind.BINDING && symbol.initializer() instanceof FunctionLiteral;
        return function || symbol.kind() == Symbol.Kind.SELF ? "function" : roleOf(symbol, at);
    }

    private static String roleOf(Symbol symbol, Inspection at) {
        Node declaration = at.nodes().parent(symbol.declaration());
        if (declaration instanceof Variable) {
            Node owner = at.nodes().parent(declaration);
            String plain = symbol.kind() == Symbol.Kind.VARIABLE ? "variable" : "binding";
            return owner instanceof FunctionLiteral
                    ? "parameter"
                    : owner instanceof Foreach ? "iteration variable" : plain;
        } else if (declaration == null) {
            return "import";
        }
        return declaration instanceof Catch ? "exception" : declaration instanceof Enumeration ? "enum" : "const";
    }

    @Rule(
            number = 256,
            id = "key-and-function-name",
            message = "Key and function name are not the same ('%s' and '%s').",
            explanation = "call stacks will show a name that its callers do not use; make the two agree")
    static void namedUnlikeKey(FunctionLiteral function, Inspection at) {
        Node holder = at.nodes().parent(function);
        String key = holder instanceof Member member
                ? stringOf(member.key())
                : holder instanceof Assignment slot && is(slot, AssignmentOperator.NEW_SLOT)
                        ? keyOf(slot.target())
                        : null;
        if (key != null
                && function.writtenName() != null
                && !function.traits().contains(FunctionLiteral.Trait.LAMBDA)
                && !key.equals(function.name())
                && Words.isWord(key)) {
            at.warn(function, key, function.name());
        }
    }

    @Rule(
            number = 346,
            id = "binding-and-function-name",
            message = "Binding and function name are not the same ('%s' and '%s').",
            explanation = "call stacks will show a name that its callers do not use; make the two agree")
    static void namedUnlikeVariable(Declare declare, Inspection at) {
        for (Variable variable : declare.variables()) {
            if (variable.value() != null
                    && bare(variable.value()) instanceof FunctionLiteral function
                    && function.writtenName() != null
                    && !function.name().equals(variable.name().text())) {
                at.warn(function, variable.name().text(), function.name());
            }
        }
    }

    @Rule(
            number = 244,
            id = "used-from-static",
            message = "Access 'this.%s' from static member function.",
            explanation = "a static function may be called on the class, which has no fields of an instance")
    static void instanceFromStatic(ClassLiteral type, Inspection at) {
        Map<String, Boolean> statics = new HashMap<>();
        type.members().forEach(member -> statics.put(stringOf(member.key()), member.isStatic()));
        // What it does not declare, it may inherit.
        Predicate<String> isStatic = name -> statics.getOrDefault(name, type.base() != null);
        type.members().stream()
                .filter(Member::isStatic)
                .forEach(member -> warnOfInstanceUse(member.value(), isStatic, at));
    }

    private static void warnOfInstanceUse(Node node, Predicate<String> isStatic, Inspection at) {
        if (node instanceof Field field && field.receiver() instanceof This) {
            String name = nameOf(field);
            if (!isStatic.test(name) && !at.shapes().library().hasTypeMethod(Type.CLASS, name)) {
                at.warn(field, name);
            }
        } else if (!(node instanceof Member)) {
            Tree.forEachChild(node, child -> warnOfInstanceUse(child, isStatic, at));
        }
    }

    @Rule(
            number = 295,
            id = "undefined-global",
            message = "Undefined global identifier '%s'.",
            explanation = "no script of the project puts this in the root table with `::name <- value`")
    static void undefinedGlobal(Script script, Inspection at) {
        Set<String> defined = globalDefinitions(at).keySet();
        for (Root root : at.nodes().all(Root.class)) {
            if (at.nodes().parent(root) instanceof Field slot
                    && !defined.contains(nameOf(slot))
                    && !at.shapes().isRootSlot(nameOf(slot))
                    && script.diagnostics().isEmpty()) {
                at.warn(slot, nameOf(slot));
            }
        }
    }

    @Rule(
            number = 307,
            id = "global-id-redef",
            message = "Redefinition of existing global name '%s'.",
            explanation = "this script defines the name more than once; to change a slot, assign it with `=`")
    static void redefinedGlobal(Script script, Inspection at) {
        globalDefinitions(at).forEach((name, definitions) -> {
            if (definitions.size() > 1) {
                definitions.forEach(definition -> at.warn(definition, name));
            }
        });
    }

    private static Map<String, List<Node>> globalDefinitions(Inspection at) {
        Map<String, List<Node>> definitions = new LinkedHashMap<>();
        for (Assignment slot : at.nodes().all(Assignment.class)) {
            if (is(slot, AssignmentOperator.NEW_SLOT)
                    && slot.target() instanceof Access target
                    && isRootTable(target.receiver())
                    && keyOf(target) != null) {
                definitions
                        .computeIfAbsent(keyOf(target), first -> new ArrayList<>())
                        .add(slot);
            }
        }
        for (Name name : at.references().declarations()) {
            if (at.model().resolution().declaredBy(name).kind() == Symbol.Kind.EXTERNAL) {
                definitions
                        .computeIfAbsent(name.text(), first -> new ArrayList<>())
                        .add(name);
            }
        }
        return definitions;
    }

    private static boolean isRootTable(Expression expression) {
        return expression instanceof Root
                || (expression instanceof Call call && nameOf(call.callee()).equals("getroottable"));
    }
}
