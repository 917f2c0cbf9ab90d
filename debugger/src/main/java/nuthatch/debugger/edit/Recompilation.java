package nuthatch.debugger.edit;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.vm.bytecode.Creation;
import nuthatch.vm.bytecode.LocalVariable;
import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.modules.Imports;
import nuthatch.vm.modules.Modules;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Tree;
import org.jspecify.annotations.Nullable;

/** The new text of a loaded script, compiled in the surroundings of the old one and with its constants. */
final class Recompilation {
    final CompilationUnit old;
    final CompilationUnit fresh;

    /** The statements of each top level that have code of their own. */
    final List<Statement> oldStatements;

    final List<Statement> newStatements;

    /** How many of those are the same in both, but for the bodies of their functions. */
    final int sameStatements;

    private final Script before;
    private final Script after;
    private final SyntaxComparison syntax;

    Recompilation(Fiber fiber, CompilationUnit old, Source text) throws CannotSwap {
        this.old = old;
        LanguageVersion version = fiber.vm().version();
        before = Parser.parse(old.topLevel().header().source(), old.features(), version);
        after = Parser.parse(text, old.features(), version);
        for (Diagnostic diagnostic : after.diagnostics()) {
            if (diagnostic.isError()) {
                throw CannotSwap.inText(text, diagnostic.span().line(), diagnostic.message());
            }
        }
        syntax = new SyntaxComparison(before.source(), text);
        oldStatements = withCode(before);
        newStatements = withCode(after);
        int same = 0;
        while (same < Math.min(oldStatements.size(), newStatements.size())
                && syntax.areSameOutsideFunctions(oldStatements.get(same), newStatements.get(same))) {
            same++;
        }
        sameStatements = same;
        fresh = compile(fiber);
    }

    boolean changesTopLevel() {
        return sameStatements < Math.max(oldStatements.size(), newStatements.size());
    }

    /** For when the first change of the top level cannot be made. */
    CannotSwap topLevelHasRun() {
        List<Statement> shown = sameStatements < newStatements.size() ? newStatements : after.statements();
        int line = shown.isEmpty()
                ? 1
                : shown.get(Math.min(sameStatements, shown.size() - 1)).span().line();
        return new CannotSwap("the change at " + CannotSwap.place(after.source(), line)
                + " is to top-level code that has already run");
    }

    /** The function that the old top level binds to a name for good, unless the name also means anything else. */
    @Nullable
    Prototype functionBoundTo(String name) {
        Prototype topLevel = old.topLevel();
        long declarations = fresh.topLevel().withNested().stream()
                .flatMap(function -> function.code().locals().stream())
                .filter(local -> local.name().equals(name))
                .count();
        boolean isBound = oldStatements.stream()
                .anyMatch(statement -> statement instanceof Statement.Declare declare
                        && !declare.assignable()
                        && declare.variables().stream()
                                .anyMatch(variable -> variable.name().text().equals(name)
                                        && variable.value() instanceof Expression.FunctionLiteral));
        for (LocalVariable local :
                isBound && declarations == 1 ? topLevel.code().locals() : List.<LocalVariable>of()) {
            if (local.name().equals(name)
                    && topLevel.code().instruction(local.start() - 1) instanceof Creation.NewClosure made) {
                return (Prototype) topLevel.constants().get(made.prototype());
            }
        }
        return null;
    }

    private static List<Statement> withCode(Script script) {
        return script.statements().stream()
                .filter(statement -> !(statement instanceof Statement.Import
                        || statement instanceof Statement.Empty
                        || nameOfConstant(statement) != null))
                .toList();
    }

    private CompilationUnit compile(Fiber fiber) throws CannotSwap {
        Bindings bindings = Bindings.of(bindings(fiber));
        Map<Name, Object> kept = keptConstants(fiber.vm());
        try {
            return Compiler.of(fiber.vm()).recompile(fiber, after, bindings, kept);
        } catch (ScriptError error) {
            ScriptError.Rejection rejection = Objects.requireNonNull(error.rejection());
            throw CannotSwap.inText(
                    after.source(),
                    rejection.diagnostic().span().line(),
                    rejection.diagnostic().message());
        }
    }

    /** The old bindings without what was imported by name and no longer is, and with what is imported anew. */
    private Object bindings(Fiber fiber) throws CannotSwap {
        List<Statement.Import> added = onlyIn(after, Imports.of(before), false);
        List<Statement.Import> removed = onlyIn(before, Imports.of(after), true);
        if (!(Values.plain(old.bindings()) instanceof Table bound) || (added.isEmpty() && removed.isEmpty())) {
            return old.bindings();
        }
        Table bindings = bound.copy();
        Set<String> still = namesOf(Imports.of(after));
        Set<String> rebound = namesOf(added);
        namesOf(removed).stream()
                .filter(name -> !still.contains(name) || rebound.contains(name))
                .forEach(bindings::remove);
        for (Statement.Import statement : added) {
            carryOut(statement, fiber, bindings);
        }
        return Values.freeze(bindings);
    }

    private List<Statement.Import> onlyIn(Script script, List<Statement.Import> others, boolean isOld) {
        return Imports.of(script).stream()
                .filter(own -> others.stream()
                        .noneMatch(other -> isOld ? syntax.areSame(own, other) : syntax.areSame(other, own)))
                .toList();
    }

    private static Set<String> namesOf(List<Statement.Import> imports) {
        return imports.stream()
                .flatMap(statement -> statement.names().isEmpty()
                        ? Stream.of(Imports.boundName(statement))
                        : statement.names().stream().map(Imports::boundName))
                .collect(Collectors.toSet());
    }

    private void carryOut(Statement.Import statement, Fiber fiber, Table bindings) throws CannotSwap {
        Modules modules = Modules.of(fiber.vm());
        Object exports = modules == null ? null : modules.availableExports(fiber, statement.module(), after.source());
        if (exports == null) {
            throw new CannotSwap("the import at "
                    + CannotSwap.place(after.source(), statement.span().line())
                    + " is of a module that has not been loaded");
        }
        try {
            Imports.bind(fiber.vm(), after, statement, exports, bindings);
        } catch (Imports.Failure failure) {
            throw new CannotSwap("the import at "
                    + CannotSwap.place(after.source(), failure.span().line()) + " fails: "
                    + ByteStrings.toText(String.valueOf(failure.getMessage())));
        }
    }

    /** Other code has the values of these compiled into it, so they must stay the very same objects. */
    private Map<Name, Object> keptConstants(Vm vm) throws CannotSwap {
        Map<String, Statement> now = lastingConstants(after);
        Map<Name, Object> kept = new HashMap<>();
        for (Statement declaration : lastingConstants(before).values()) {
            Name name = Objects.requireNonNull(nameOfConstant(declaration));
            Statement again = now.get(name.text());
            if (again == null || !syntax.areSame(declaration, again)) {
                throw new CannotSwap("the constant " + name.text() + " of "
                        + ByteStrings.toText(after.source().name())
                        + " has changed, and its value is compiled into all that uses it");
            }
            Object value = isGlobal(declaration) ? vm.constants().get(name.text()) : valueOf(name);
            if (value != null) {
                kept.put(Objects.requireNonNull(nameOfConstant(again)), value);
            }
        }
        return kept;
    }

    private @Nullable Object valueOf(Name name) {
        return old.constants().stream()
                .filter(constant -> constant.name().equals(name.text())
                        && constant.line() == name.span().line())
                .map(CompilationUnit.Constant::value)
                .findFirst()
                .orElse(null);
    }

    /** Those of the top level, and global ones wherever they stand. Any other is just a part of its function. */
    private static Map<String, Statement> lastingConstants(Script script) {
        Map<String, Statement> found = new LinkedHashMap<>();
        script.statements().forEach(statement -> collect(statement, true, found));
        return found;
    }

    private static void collect(Node node, boolean outermost, Map<String, Statement> found) {
        Name name = nameOfConstant(node);
        if (name != null && (outermost || isGlobal(node))) {
            found.put(name.text(), (Statement) node);
        }
        Tree.forEachChild(node, child -> collect(child, false, found));
    }

    private static @Nullable Name nameOfConstant(Node node) {
        if (node instanceof Statement.Constant constant) {
            return constant.name();
        }
        return node instanceof Statement.Enumeration enumeration ? enumeration.name() : null;
    }

    private static boolean isGlobal(Node node) {
        return node instanceof Statement.Constant constant
                ? constant.global()
                : ((Statement.Enumeration) node).global();
    }
}
