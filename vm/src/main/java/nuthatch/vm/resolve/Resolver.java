package nuthatch.vm.resolve;

import java.util.HashMap;
import java.util.Map;
import nuthatch.vm.resolve.Symbol.Kind;
import nuthatch.vm.syntax.Binding;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Invalid;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.This;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Catch;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.DoWhile;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.For;
import nuthatch.vm.syntax.Statement.Foreach;
import nuthatch.vm.syntax.Statement.If;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Statement.Throw;
import nuthatch.vm.syntax.Statement.Try;
import nuthatch.vm.syntax.Statement.While;
import nuthatch.vm.syntax.Statement.Yield;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import nuthatch.vm.syntax.Variable;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/** Walks a script in the order in which it is compiled, declaring and looking up names. */
final class Resolver {
    private static final TypeMask RECEIVER =
            TypeMask.of(Type.INSTANCE, Type.TABLE, Type.CLASS, Type.USERDATA, Type.NULL);

    /** Each costs a search of every name in scope, and a file with more unknown names has other troubles. */
    private static final int MAX_SUGGESTIONS = 100;

    private final LanguageVersion version;
    private final PredeclaredNames surroundings;
    private final Resolution resolution = new Resolution();
    private final ScopeStack scopes = new ScopeStack();
    private final FunctionScope topLevel = new FunctionScope(null, "__main__", null, TypeMask.of(Type.NULL));
    private final Map<String, Symbol> externals = new HashMap<>();

    /** Forward declarations that have been neither defined nor complained about. */
    private final Map<Symbol, Variable> undefined = new HashMap<>();

    private FunctionScope function = topLevel;
    private boolean insideConstant;
    private boolean capturesByName;
    private int unknownNames;

    Resolver(LanguageVersion version, PredeclaredNames surroundings) {
        this.version = version;
        this.surroundings = surroundings;
    }

    Resolution resolve(Script script) {
        capturesByName = script.version().has(VersionDifference.AUTOMATIC_MEMOS);
        resolution.functions.put(script, topLevel);
        scoped(() -> {
            Symbol arguments = new Symbol("vargv", Kind.VARIABLE, topLevel, null, TypeMask.of(Type.ARRAY));
            scopes.declare(arguments);
            resolution.symbols.put(script, arguments);
            script.statements().forEach(this::visit);
        });
        return resolution;
    }

    private void visit(Node node) {
        if (node instanceof Expression expression) {
            expression(expression);
        } else if (node instanceof Declare declare) {
            declare.variables()
                    .forEach(variable -> declareLocal(declare.placed(variable), declare.assignable(), false));
        } else if (node instanceof Destructure destructure) {
            declarePattern(destructure.pattern(), destructure.assignable());
            expression(destructure.value());
        } else if (node instanceof Constant constant) {
            inConstant(true, () -> expression(constant.value()));
            declareConstant(constant, constant.name(), "Constant", constant.global()).initializer = constant.value();
        } else if (node instanceof Enumeration enumeration) {
            declareConstant(enumeration, enumeration.name(), "Enum", enumeration.global());
        } else if (node instanceof Foreach loop) {
            foreach(loop);
        } else if (node instanceof Try attempt) {
            for (Catch clause : attempt.catches()) {
                if (clause.type() != null) {
                    expression(clause.type());
                }
            }
            scoped(() -> visit(attempt.body()));
            attempt.catches()
                    .forEach(clause -> scoped(() -> {
                        declareInHead(clause.variable(), Kind.BINDING, TypeMask.ANY, "Catch variable");
                        visit(clause.body());
                    }));
        } else if (node instanceof If || node instanceof For || node instanceof While || node instanceof DoWhile) {
            scoped(() -> Tree.forEachChild(node, child -> branch(node, child)));
        } else if (node instanceof Block) {
            scoped(() -> Tree.forEachChild(node, this::visit));
        } else if (!(node instanceof Import)) {
            function.touchesContext |= node instanceof Throw || node instanceof Yield;
            Tree.forEachChild(node, this::visit);
        }
    }

    /** The body of an {@code if} or a loop is a scope even without braces; its initializer is not. */
    private void branch(Node statement, Node child) {
        Node initializer = statement instanceof If choice
                ? choice.initializer()
                : statement instanceof For loop ? loop.initializer() : null;
        if (child instanceof Statement && !(child instanceof Block) && !Tree.isSame(child, initializer)) {
            scoped(() -> visit(child));
        } else {
            visit(child);
        }
    }

    private void foreach(Foreach loop) {
        expression(loop.container());
        scoped(() -> {
            Variable key = loop.key();
            if (key != null) {
                declareInHead(key.name(), Kind.BINDING, TypeMask.ANY, "Foreach variable");
            }
            if (loop.value() instanceof Variable value) {
                declareInHead(value.name(), Kind.BINDING, TypeMask.ANY, "Foreach variable");
            } else if (loop.value() instanceof Pattern pattern) {
                declarePattern(pattern, false);
            }
            visit(loop.body());
        });
    }

    private void expression(Expression expression) {
        if (expression instanceof Name name) {
            read(name, false);
        } else if (expression instanceof This) {
            function.touchesContext = true;
            resolution.symbols.put(expression, function.receiver());
        } else if (expression instanceof Field field) {
            expression(field.receiver());
        } else if (expression instanceof Call call && Tree.withoutParentheses(call.callee()) instanceof Name callee) {
            read(callee, true);
            call.arguments().forEach(this::expression);
        } else if (expression instanceof Call call
                && Tree.withoutParentheses(call.callee()) instanceof FunctionLiteral callee) {
            function(callee);
            call.arguments().forEach(this::expression);
        } else if (expression instanceof Assignment assignment && assignment.target() instanceof Name target) {
            Symbol symbol = lookUp(target, true);
            expression(assignment.value());
            if (symbol != null && symbol.forward && assignment.operator() == AssignmentOperator.ASSIGN) {
                define(symbol, assignment);
            }
        } else if (expression instanceof Unary unary && unary.operator() == UnaryOperator.CONST) {
            inConstant(true, () -> expression(unary.operand()));
        } else if (expression instanceof FunctionLiteral literal) {
            function(literal);
            captureByName(literal);
        } else {
            Tree.forEachChild(expression, this::visit);
        }
    }

    private void function(FunctionLiteral literal) {
        for (Binding parameter : literal.parameters()) {
            if (parameter instanceof Variable variable && variable.value() != null) {
                expression(variable.value());
            }
        }
        FunctionScope outer = function;
        function = new FunctionScope(outer, literal.name(), literal.writtenName(), RECEIVER);
        function.self.hidden = inScope(literal.name());
        resolution.functions.put(literal, function);
        inConstant(false, () -> scoped(() -> body(literal)));
        outer.touchesContext |= function.touchesContext;
        function = outer;
    }

    /** It does not happen to a literal that is called at once, or is a constant. */
    private void captureByName(FunctionLiteral literal) {
        if (capturesByName && !insideConstant && !function.equals(topLevel)) {
            Symbol variable = OuterVariableSearch.in(literal, resolution, scopes);
            resolution.scopeOf(literal).firstOuterVariable = variable;
            if (variable != null) {
                capture(variable);
            }
        }
    }

    private void body(FunctionLiteral literal) {
        for (Binding parameter : literal.parameters()) {
            if (parameter instanceof Variable variable) {
                declareInHead(variable.name(), Kind.VARIABLE, variable.type(), "Parameter");
            }
        }
        Variable rest = literal.rest();
        if (rest != null) {
            declare(rest.name(), Kind.VARIABLE, rest.type());
        }
        for (Binding parameter : literal.parameters()) {
            if (parameter instanceof Pattern pattern) {
                declarePattern(pattern, false);
            }
        }
        literal.body().statements().forEach(this::visit);
    }

    private void read(Name name, boolean preferOuter) {
        Symbol symbol = lookUp(name, preferOuter);
        if (symbol != null && symbol.owner().equals(function) && symbol.forward && symbol.initializer == null) {
            undefined.remove(symbol);
            error(name, "binding '" + name.text() + "' cannot be used before its definition");
        }
    }

    /** A function's own name means that function, except that a call or assignment prefers an outer variable. */
    private @Nullable Symbol lookUp(Name name, boolean preferOuter) {
        String text = name.text();
        Symbol symbol = insideConstant ? null : scopes.variable(text);
        if (!insideConstant && text.equals(function.self.name())) {
            if (symbol != null && symbol.owner().equals(function)) {
                if (version.has(VersionDifference.PARAMETER_NAMED_AS_FUNCTION)) {
                    error(name, "variable name '" + text + "' conflicts with function name");
                }
            } else {
                checkOwnName(name, symbol != null);
                symbol = symbol != null && preferOuter ? symbol : function.self;
            }
        }
        if (symbol == null) {
            symbol = constant(text);
        }
        if (symbol == null) {
            String suggestion = unknownNames++ < MAX_SUGGESTIONS ? Spelling.closest(text, scopes.names()) : null;
            if (suggestion != null) {
                resolution.suggestions.put(name, suggestion);
            }
            return null;
        }
        capture(symbol);
        resolution.symbols.put(name, symbol);
        return symbol;
    }

    private void capture(Symbol symbol) {
        for (FunctionScope user = function;
                symbol.isVariable() && user != null && !user.equals(symbol.owner());
                user = user.parent) {
            symbol.captured = true;
            user.captures.add(symbol);
        }
    }

    private void checkOwnName(Name name, boolean hasOuterVariable) {
        if (hasOuterVariable || constant(name.text()) != null) {
            require(
                    VersionDifference.FUNCTION_NAME_HIDES_OTHERS,
                    name,
                    "'" + name.text() + "' can mean this function or the "
                            + (hasOuterVariable ? "outer variable" : "constant/enum/import")
                            + " with the same name; rename one of them");
        }
    }

    private @Nullable Symbol inScope(String name) {
        Symbol variable = scopes.variable(name);
        return variable != null ? variable : constant(name);
    }

    private @Nullable Symbol constant(String name) {
        Symbol symbol = scopes.constant(name);
        if (symbol == null && (surroundings.isBound(name) || surroundings.isGlobal(name))) {
            return externals.computeIfAbsent(
                    name, text -> new Symbol(text, Kind.EXTERNAL, topLevel, null, TypeMask.ANY));
        }
        return symbol != null ? symbol : externals.get(name);
    }

    private void define(Symbol symbol, Assignment assignment) {
        undefined.remove(symbol);
        if (symbol.initializer != null) {
            error(
                    assignment.target(),
                    "binding '" + symbol.name() + "' is already defined; a 'let' binding accepts a single assignment"
                            + " (declare it with 'local' to allow more)");
        } else if (!scopes.isInInnermostBlock(symbol)) {
            error(
                    assignment.target(),
                    "forward declaration '" + symbol.name() + "' must be initialized in its declaring scope");
        }
        // A closure may be compiled before the definition and must not rely on it.
        symbol.initializer = symbol.captured ? new Invalid(assignment.span()) : assignment.value();
    }

    private void declarePattern(Pattern pattern, boolean assignable) {
        pattern.variables().forEach(variable -> declareLocal(variable, assignable, true));
    }

    private void declareLocal(Variable variable, boolean assignable, boolean destructured) {
        Expression value = variable.value();
        String description = value instanceof FunctionLiteral
                ? "Function"
                : value instanceof ClassLiteral
                        ? "Class"
                        : assignable && !(value instanceof TableLiteral) ? "Local variable" : "Named binding";
        checkConflicts(variable, variable.name().text(), description, false);
        if (value != null) {
            expression(value);
        }
        Symbol symbol = declare(variable.name(), assignable ? Kind.VARIABLE : Kind.BINDING, variable.type());
        symbol.initializer = value;
        symbol.destructured = destructured;
        symbol.forward = !assignable && !destructured && value == null;
        if (symbol.forward) {
            undefined.put(symbol, variable);
        }
    }

    private Symbol declareConstant(Node declaration, Name name, String description, boolean global) {
        if (scopes.outerVariable(name.text(), function) != null) {
            error(declaration, description + " name '" + name.text() + "' conflicts with outer local variable");
        } else {
            checkConflicts(declaration, name.text(), description, global);
        }
        if (!global) {
            return declare(name, Kind.CONSTANT, TypeMask.ANY);
        }
        Symbol symbol = new Symbol(name.text(), Kind.EXTERNAL, topLevel, name, TypeMask.ANY);
        externals.put(name.text(), symbol);
        resolution.symbols.put(name, symbol);
        return symbol;
    }

    /** A variable in the head of a function, loop or {@code catch} may hide any other. */
    private void declareInHead(Name name, Kind kind, TypeMask type, String description) {
        if (name.text().equals(function.self.name())) {
            require(
                    VersionDifference.PARAMETER_NAMED_AS_FUNCTION,
                    name,
                    description + " name '" + name.text() + "' conflicts with function name");
        }
        declare(name, kind, type);
    }

    private Symbol declare(Name name, Kind kind, TypeMask type) {
        Symbol symbol = new Symbol(name.text(), kind, function, name, type);
        symbol.hidden = inScope(name.text());
        scopes.declare(symbol);
        resolution.symbols.put(name, symbol);
        return symbol;
    }

    private void checkConflicts(Node declaration, String name, String description, boolean mayReplaceGlobal) {
        Symbol variable = scopes.variable(name);
        String other = null;
        if (variable != null && variable.owner().equals(function)) {
            other = "existing local variable";
        } else if (name.equals(function.self.name())) {
            other = "function name";
        } else if (mayReplaceGlobal
                ? scopes.constant(name) != null || surroundings.isBound(name)
                : constant(name) != null) {
            other = "existing constant/enum/import";
        }
        if (other != null) {
            error(declaration, description + " name '" + name + "' conflicts with " + other);
        }
    }

    private void scoped(Runnable contents) {
        scopes.open();
        contents.run();
        for (Symbol symbol : scopes.close()) {
            Variable declaration = undefined.remove(symbol);
            if (declaration != null) {
                error(declaration, "forward declaration '" + symbol.name() + "' is never defined");
            }
        }
    }

    private void inConstant(boolean inside, Runnable contents) {
        boolean wasInside = insideConstant;
        insideConstant = inside;
        contents.run();
        insideConstant = wasInside;
    }

    private void require(VersionDifference difference, Node node, String message) {
        if (!version.has(difference)) {
            resolution.diagnostics.add(Diagnostic.error(node.span(), message).withHelp(version.hint(difference)));
        }
    }

    private void error(Node node, String message) {
        resolution.diagnostics.add(Diagnostic.error(node.span(), message));
    }
}
