package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.isNull;
import static nuthatch.vm.analysis.model.Forms.nameOf;
import static nuthatch.vm.analysis.model.Forms.stringOf;
import static nuthatch.vm.analysis.model.Forms.targetOf;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import nuthatch.vm.analysis.analyzer.ResultKinds.Sort;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.analysis.exports.Shape.Plain;
import nuthatch.vm.analysis.exports.Shape.Signature;
import nuthatch.vm.analysis.exports.Shape.Unknown;
import nuthatch.vm.analysis.model.Conventions.Custom;
import nuthatch.vm.compiler.Purity;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.BlockExpression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.FunctionLiteral.Trait;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Sequence;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Statement.Evaluate;
import nuthatch.vm.syntax.Statement.For;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Statement.Throw;
import nuthatch.vm.syntax.Statement.Yield;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/** Results that are missing, inconsistent or thrown away. */
final class ResultRules {
    private ResultRules() {}

    @Rule(
            number = 221,
            id = "result-not-utilized",
            message = "Result of operation is not used.",
            explanation =
                    "this computes a value and drops it; perhaps `==` stands for `=`, or a `return` or a call is missing")
    static void droppedValue(Evaluate statement, Inspection at) {
        Expression expression = bare(statement.expression());
        boolean acts = expression instanceof Call
                || expression instanceof Sequence
                || expression instanceof BlockExpression
                || targetOf(expression) != null
                || is(expression, UnaryOperator.AWAIT)
                || is(expression, UnaryOperator.RESUME);
        if (!acts
                && !(at.nodes().parent(statement) instanceof For loop && Tree.isSame(statement, loop.initializer()))) {
            at.warn(statement);
        }
    }

    @Rule(
            number = 238,
            id = "named-like-should-return",
            message = "Function name '%s' implies a return value, but its result is never used.",
            explanation = "a function with this name only answers and changes nothing; use what it returns")
    static void droppedAnswer(Evaluate statement, Inspection at) {
        if (statement.expression() instanceof Call call
                && onlyAnswers(call, at)
                && attributeAgainstDiscarding(call, at) == null) {
            at.warn(call, nameOf(call.callee()));
        }
    }

    @Rule(
            number = 951,
            id = "discarded-result",
            message = "The result of '%s' is discarded, but the function is marked '%s'.",
            explanation =
                    "such a function is called for its result; use that, or remove the call (only in Quirrel 4.53)")
    static void droppedMarkedResult(Evaluate statement, Inspection at) {
        if (bare(statement.expression()) instanceof Call call) {
            String attribute = attributeAgainstDiscarding(call, at);
            if (attribute != null) {
                at.warn(call, nameOf(call.callee()), attribute);
            }
        }
    }

    private static @Nullable String attributeAgainstDiscarding(Call call, Inspection at) {
        if (!at.has(VersionDifference.DISCARDING_ONLY_WARNS)
                || nameOf(call.callee()).isEmpty()) {
            return null;
        } else if (at.valueOf(call.callee()) instanceof FunctionLiteral function) {
            return function.traits().contains(Trait.NODISCARD)
                    ? "nodiscard"
                    : function.traits().contains(Trait.PURE) ? "pure" : null;
        } else if (calleeFromOutside(call.callee(), at) instanceof Signature function) {
            return function.declaration() != null && function.declaration().nodiscard()
                    ? "nodiscard"
                    : function.purity() == Purity.PURE ? "pure" : null;
        }
        return null;
    }

    /** A function of a module or of the host, or a type's method that no slot can hide. */
    private static Shape calleeFromOutside(Expression callee, Inspection at) {
        if (callee instanceof Field method && at.shapes().of(method.receiver()) instanceof Plain receiver) {
            Shape methods = at.shapes().library().typeMethods().get(receiver.type());
            return methods == null ? Unknown.SHAPE : methods.get(method.name().text());
        }
        return at.shapes().imported(callee);
    }

    private static boolean onlyAnswers(Call call, Inspection at) {
        String name = nameOf(call.callee());
        if (at.says(Custom.ONLY_RETURNS, name)) {
            return true;
        } else if (!at.says(Custom.BOOLEAN_PREFIX, name)) {
            return false;
        } else if (call.arguments().size() != 1) {
            return true;
        }
        // Given one boolean, as in isVisible(true), it is taken for a setter.
        Expression argument = call.arguments().get(0);
        return !ResultKinds.looksBoolean(at.valueOf(argument))
                && !at.says(Custom.BOOLEAN_PREFIX, nameOf(argument))
                && !(argument instanceof Call inner && onlyAnswers(inner, at));
    }

    @Rule(
            number = 225,
            id = "all-paths-return-value",
            message = "Not all control paths return a value.",
            explanation =
                    "some paths give null without saying so; end each with `return`, and write `null` where it is meant")
    static void missingOnSomePaths(FunctionLiteral function, Inspection at) {
        if (isPartial(function, at) && !canThrow(function, at)) {
            at.warn(function);
        }
    }

    @Rule(
            number = 226,
            id = "return-different-types",
            message = "Function can return different types.",
            explanation = "its callers must cope with each type; return one, or null")
    static void mixedTypes(FunctionLiteral function, Inspection at) {
        // A declared type says that the mixture is meant.
        if (isMixed(function, at)
                && !isPartial(function, at)
                && function.resultType().isAny()) {
            at.warn(function);
        }
    }

    @Rule(
            number = 239,
            id = "named-like-return-bool",
            message = "Function name '%s' implies a return boolean type but not all control paths return boolean.",
            explanation = "the name reads as a question; answer `true` or `false` on every path, or rename it")
    static void notBoolean(FunctionLiteral function, Inspection at) {
        String name = nameKnownBy(function, at);
        if (at.says(Custom.BOOLEAN_PREFIX, name)
                && at.results().of(function).stream().anyMatch(sort -> sort == Sort.NOTHING || isData(sort))) {
            at.warn(Objects.requireNonNullElse(function.writtenName(), function), name);
        }
    }

    @Rule(
            number = 260,
            id = "named-like-must-return-result",
            message = "Function '%s' has name like it should return a value, but not all control paths return a value.",
            explanation = "the name promises a result; return one on every path, or rename it")
    static void promisedResult(FunctionLiteral function, Inspection at) {
        String name = nameKnownBy(function, at);
        boolean constructs = (name.contains("_ctor") || name.contains("Ctor")) && !name.startsWith("set");
        if ((constructs || at.says(Custom.RESULT_PREFIX, name))
                && at.results().of(function).contains(Sort.NOTHING)
                && !at.says(Custom.BOOLEAN_PREFIX, name)
                && !isPartial(function, at)
                && !canThrow(function, at)) {
            at.warn(function, name);
        }
    }

    @Rule(
            number = 331,
            id = "function-returns-same-value",
            message = "Function returns the same value from all value-returning paths.",
            explanation = "the result tells the caller nothing; one of these values is probably wrong")
    static void alwaysTheSame(FunctionLiteral function, Inspection at) {
        List<Expression> values = Stream.concat(
                        at.exits().of(function, Return.class).stream().map(Return::value),
                        at.exits().of(function, Yield.class).stream().map(Yield::value))
                .filter(Objects::nonNull)
                .toList();
        if (values.size() > 1
                && values.stream()
                        .allMatch(
                                value -> value instanceof Literal && !isNull(value) && at.same(value, values.get(0)))) {
            at.warn(function);
        }
    }

    private static boolean isPartial(FunctionLiteral function, Inspection at) {
        Set<Sort> sorts = at.results().of(function);
        return sorts.contains(Sort.NOTHING) && sorts.stream().anyMatch(sort -> sort == Sort.UNKNOWN || isData(sort));
    }

    private static boolean isMixed(FunctionLiteral function, Inspection at) {
        return at.results().of(function).stream()
                        .filter(sort -> sort == Sort.BOOLEAN || isData(sort))
                        .count()
                > 1;
    }

    private static boolean isData(Sort sort) {
        return sort == Sort.NUMBER || ResultKinds.OBJECTS.contains(sort);
    }

    private static boolean canThrow(FunctionLiteral function, Inspection at) {
        return !at.exits().of(function, Throw.class).isEmpty();
    }

    /** Its own name or, if it has none, the key of its slot. */
    private static String nameKnownBy(FunctionLiteral function, Inspection at) {
        String key = at.nodes().parent(function) instanceof Member member ? stringOf(member.key()) : null;
        return function.name().startsWith("(") ? Objects.requireNonNullElse(key, "") : function.name();
    }
}
