package nuthatch.vm.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import nuthatch.vm.bytecode.MemberLookup;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Halt;
import nuthatch.vm.runtime.Interpreter;
import nuthatch.vm.runtime.Members;
import nuthatch.vm.runtime.NativeClosure;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Binding;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.Base;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Invalid;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Parenthesized;
import nuthatch.vm.syntax.Expression.Root;
import nuthatch.vm.syntax.Expression.Spread;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.TablePart;
import nuthatch.vm.syntax.Expression.Template;
import nuthatch.vm.syntax.Expression.This;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.Variable;
import nuthatch.vm.syntax.VersionDifference;

/** Evaluates an expression while compiling, on the VM, calling pure functions as it goes. */
final class ConstantEvaluator {
    /** Abandons an evaluation whose value cannot be had. Any error has been reported. */
    private static final class NotKnown extends RuntimeException {
        private static final long serialVersionUID = 1;

        NotKnown() {
            super(null, null, false, false);
        }
    }

    private static final String ONLY_PURE_CALLS = "Only calls to pure functions are allowed in constant expressions";

    private final FunctionCompiler function;
    private final Compilation compilation;
    private final Fiber fiber;

    /** Whether a call that fails is left to fail again in the run, rather than being a compile error. */
    private final boolean tentative;

    private ConstantEvaluator(FunctionCompiler function, boolean tentative) {
        this.function = function;
        this.tentative = tentative;
        compilation = function.compilation;
        fiber = compilation.fiber;
    }

    /** The value, or {@link Bindings#UNKNOWN}. */
    static Object evaluate(FunctionCompiler function, Expression expression) {
        return evaluate(function, expression, false);
    }

    /** The same for an expression that need not be constant, so that a call which fails only makes it unknown. */
    static Object tryEvaluate(FunctionCompiler function, Expression expression) {
        return evaluate(function, expression, true);
    }

    private static Object evaluate(FunctionCompiler function, Expression expression, boolean tentative) {
        ConstantEvaluator evaluator = new ConstantEvaluator(function, tentative);
        try {
            return evaluator.at(expression, () -> evaluator.value(expression));
        } catch (NotKnown unknown) {
            return Bindings.UNKNOWN;
        } catch (Halt halt) {
            if (function.compilation.checking) {
                return Bindings.UNKNOWN;
            }
            throw halt;
        }
    }

    /** Does some work while the code that it runs can ask for the position of an expression. */
    private Object at(Expression expression, Supplier<Object> work) {
        Compiler compiler = compilation.compiler;
        ConstantPosition outer = compiler.evaluating;
        compiler.evaluating = new ConstantPosition(
                function.name,
                compilation.script.source().name(),
                expression.span().line());
        try {
            return work.get();
        } finally {
            compiler.evaluating = outer;
        }
    }

    private Object value(Expression expression) {
        if (expression instanceof Literal literal) {
            return compilation.valueOf(literal);
        } else if (expression instanceof Name name) {
            return named(name);
        } else if (expression instanceof Parenthesized parenthesized) {
            return value(parenthesized.inner());
        } else if (expression instanceof Access access) {
            return member(access, value(access.receiver()));
        } else if (expression instanceof Unary unary) {
            return unary(unary);
        } else if (expression instanceof Binary binary) {
            return binary(binary);
        } else if (expression instanceof Conditional choice) {
            return value(Values.isTrue(value(choice.condition())) ? choice.whenTrue() : choice.whenFalse());
        } else if (expression instanceof Call call) {
            return call(call);
        } else if (expression instanceof Template template) {
            return call(Compilation.callOf(template));
        } else if (expression instanceof ArrayLiteral literal) {
            return array(literal.elements());
        } else if (expression instanceof TableLiteral literal) {
            return table(literal.parts());
        } else if (expression instanceof ClassLiteral literal) {
            // Quirrel makes a table of a constant class's members.
            return table(literal.members());
        } else if (expression instanceof FunctionLiteral literal) {
            return closure(literal);
        } else if (expression instanceof This) {
            throw fail(expression, notConstant("this"));
        } else if (expression instanceof Invalid) {
            throw new NotKnown();
        }
        throw unsupported(expression);
    }

    private Object array(List<Expression> elements) {
        Array array = new Array(fiber.vm().heap(), elements.size());
        for (Expression element : elements) {
            if (!(element instanceof Spread spread)) {
                array.add(value(element));
            } else if (source(spread, Type.ARRAY, "only an array can be spread into an array") instanceof Array more) {
                array.addAll(more, 0, more.size());
            }
        }
        return Values.freeze(array);
    }

    /** What a spread copies from, which is null or of the one type. */
    private Object source(Spread spread, Type type, String complaint) {
        Object source = Values.plain(value(spread.source()));
        if (!Values.isNull(source) && Values.typeOf(source) != type) {
            throw fail(spread.source(), complaint);
        }
        return source;
    }

    private Object table(List<? extends TablePart> members) {
        Table table = new Table(fiber.vm().heap(), members.size());
        for (TablePart part : members) {
            if (part instanceof Member member) {
                table.put(value(member.key()), value(member.value()));
            } else if (source((Spread) part, Type.TABLE, "only a table can be spread into a constant table")
                    instanceof Table more) {
                for (int at = more.next(0); at >= 0; at = more.next(at + 1)) {
                    table.put(more.keyAt(at), more.valueAt(at));
                }
            }
        }
        return Values.freeze(table);
    }

    private Object named(Name name) {
        Object value = compilation.constantNamed(name);
        if (value == null) {
            compilation.unknownName(name, notConstant(name.text()));
        }
        if (value == null || Compilation.isUnknown(value)) {
            throw new NotKnown();
        }
        return value;
    }

    private static String notConstant(String name) {
        return "Identifier '" + name + "' is not a compile-time constant";
    }

    private Object member(Access access, Object receiver) {
        Object key = access instanceof Field field ? field.name().text() : value(((Index) access).key());
        Object member;
        try {
            boolean typeMethod = access instanceof Field field
                    && field.typeMethod()
                    && compilation.has(VersionDifference.TYPE_METHODS_OF_CONSTANTS);
            member = Members.find(fiber, receiver, key, typeMethod ? MemberLookup.TYPE_METHOD : MemberLookup.ANY);
        } catch (ScriptError error) {
            if (access.nullSafe()) {
                throw fail(access, "error in get operation: " + textOf(error, "<unknown>"));
            }
            member = null;
        }
        if (member != null) {
            return Values.freeze(member);
        } else if (access.nullSafe()) {
            return Nil.NULL;
        }
        throw access instanceof Index index
                ? fail(
                        index.key(),
                        Values.typeName(key) + " slot " + ValueText.of(key) + " not found in constant object")
                : fail(access, "Field '" + key + "' not found in constant object");
    }

    private Object unary(Unary unary) {
        String failure = switch (unary.operator()) {
            case NEGATE, NOT, CONST -> "negation failed";
            case COMPLEMENT -> "attempt to perform a bitwise op on a non-integer";
            case TYPEOF -> "typeof call failed";
            case CLONE, DELETE, RESUME, AWAIT, STATIC -> throw unsupported(unary);
        };
        Object operand = value(unary.operand());
        try {
            return unary.operator() == UnaryOperator.CONST
                    ? operand
                    : Operators.unary(fiber, unary.operator(), operand);
        } catch (ScriptError error) {
            throw fail(unary.operand(), unary.operator() == UnaryOperator.NEGATE ? textOf(error, failure) : failure);
        }
    }

    /** Both operands are evaluated, even those of {@code &&} and its like. */
    private Object binary(Binary binary) {
        Object left = value(binary.left());
        Object right = value(binary.right());
        if (binary.operator() == BinaryOperator.INSTANCEOF && Values.typeOf(right) != Type.CLASS) {
            throw fail(binary.right(), "checking instance with non-class");
        }
        try {
            return Operators.binary(fiber, binary.operator(), left, right);
        } catch (ScriptError error) {
            throw fail(binary, textOf(error, "internal error in binary operation"));
        }
    }

    private Object call(Call call) {
        if (call.nullSafe()) {
            throw fail(call, "Nullable calls are not supported in constant expressions");
        }
        Access method = Tree.withoutParentheses(call.callee()) instanceof Access access ? access : null;
        Object receiver = method == null ? Nil.NULL : value(method.receiver());
        if (compilation.importedPurity(call.callee()) == Purity.IMPURE) {
            throw impure(call, true);
        }
        Object callee = method == null ? value(call.callee()) : member(method, receiver);
        if (Values.plain(callee) instanceof NativeClosure builtin && builtin.body() instanceof VersionedPurity purity) {
            if (!compilation.has(purity.allowing())) {
                compilation.error(call, ONLY_PURE_CALLS, purity.allowing());
                throw new NotKnown();
            }
        } else if (!(Values.plain(callee) instanceof Callable callable && callable.isPure())) {
            throw impure(call, Values.plain(callee) instanceof Closure);
        }
        List<Object> arguments = new ArrayList<>(List.of(receiver));
        call.arguments().forEach(argument -> arguments.add(value(argument)));
        Interpreter.OnError onError = tentative ? Interpreter.OnError.HANDLE : Interpreter.OnError.REPORT;
        try {
            return Values.freeze(at(call, () -> Interpreter.invoke(fiber, onError, callee, arguments.toArray())));
        } catch (ScriptError error) {
            throw tentative ? new NotKnown() : fail(call, "Failed to evaluate constant initializer call");
        }
    }

    private NotKnown impure(Call call, boolean ofScriptFunction) {
        if (ofScriptFunction && !compilation.has(VersionDifference.INFERRED_PURITY)) {
            compilation.error(call, ONLY_PURE_CALLS, VersionDifference.INFERRED_PURITY);
            return new NotKnown();
        }
        return fail(call, ONLY_PURE_CALLS);
    }

    private Closure closure(FunctionLiteral literal) {
        List<Object> defaults = new ArrayList<>();
        for (Binding parameter : literal.parameters()) {
            if (parameter instanceof Variable variable && variable.value() != null) {
                defaults.add(value(variable.value()));
            }
        }
        Prototype prototype = function.nested(literal);
        if (!prototype.code().captures().isEmpty()) {
            throw fail(literal, "const function cannot have outer variables");
        }
        function.code.keep(prototype);
        return new Closure(prototype, List.copyOf(defaults));
    }

    private NotKnown unsupported(Expression expression) {
        String what;
        if (expression instanceof Assignment assignment) {
            what = switch (assignment.operator()) {
                case ASSIGN -> "assignment expression";
                case NEW_SLOT -> "new slot expression";
                default -> "compound arithmetic expression";
            };
        } else if (expression instanceof Unary) {
            what = "this unary expression";
        } else if (expression instanceof Increment) {
            what = "increment expression";

        } else if (expression instanceof Base) {
            what = "base expression";
        } else {
            what = expression instanceof Root ? "root table access expression" : "block expression";
        }
        return fail(expression, what + " is not allowed in constant");
    }

    private static String textOf(ScriptError error, String otherwise) {
        return Values.plain(error.value()) instanceof String text ? text : otherwise;
    }

    private NotKnown fail(Node node, String message) {
        compilation.error(node, message);
        return new NotKnown();
    }
}
