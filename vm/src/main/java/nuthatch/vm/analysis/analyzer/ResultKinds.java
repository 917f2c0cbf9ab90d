package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.isTest;
import static nuthatch.vm.analysis.model.Forms.nameOf;
import static nuthatch.vm.analysis.model.Forms.stringOf;
import static nuthatch.vm.analysis.model.OperatorFamilies.LOGICAL;
import static nuthatch.vm.syntax.Expression.BinaryOperator.ADD;
import static nuthatch.vm.syntax.Expression.BinaryOperator.COALESCE;
import static nuthatch.vm.syntax.Expression.BinaryOperator.MODULO;

import java.util.EnumSet;
import java.util.Set;
import nuthatch.vm.analysis.model.Conventions.Custom;
import nuthatch.vm.analysis.model.Model;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.Template;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.NodeMap;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Statement.Yield;
import nuthatch.vm.syntax.Tree;

/** Guesses what sorts of value expressions give and functions return, from operators and from names. */
final class ResultKinds {
    enum Sort {
        /** The function ends without a value. */
        NOTHING,
        NULL,
        BOOLEAN,
        NUMBER,
        STRING,
        TABLE,
        ARRAY,
        CLASS,
        FUNCTION,
        /** Some value. */
        UNKNOWN
    }

    /** The sorts of which no condition can be made by accident. */
    static final Set<Sort> OBJECTS = Set.of(Sort.STRING, Sort.TABLE, Sort.ARRAY, Sort.CLASS, Sort.FUNCTION);

    private final Model model;
    private final NodeMap<Set<Sort>> functions = new NodeMap<>();
    private final NodeMap<Boolean> concatenations = new NodeMap<>();

    ResultKinds(Model model) {
        this.model = model;
    }

    /** Whether it is a test, a boolean literal, or a choice whose last resort is one. */
    static boolean looksBoolean(Expression expression) {
        if (expression instanceof Binary binary && (is(binary, LOGICAL) || is(binary, COALESCE))) {
            return looksBoolean(binary.right());
        }
        return isTest(expression) || (expression instanceof Literal literal && literal.value() instanceof Boolean);
    }

    boolean looksString(Expression written) {
        Expression expression = bare(written);
        if (expression instanceof Binary sum && is(sum, ADD)) {
            Boolean known = concatenations.get(sum);
            if (known == null) {
                known = looksString(sum.left()) || looksString(sum.right());
                concatenations.put(sum, known);
            }
            return known;
        } else if (expression instanceof Binary choice && is(choice, COALESCE)) {
            return stringOf(choice.right()) != null && looksString(choice.left());
        } else if (expression instanceof Call call) {
            return says(Custom.RETURNS_STRING, nameOf(call.callee()));
        }
        return expression instanceof Template || stringOf(model.flow().valueOf(expression)) != null;
    }

    /** A call that tells nothing adds no sort, since it may give a value or none. A generator has none at all. */
    Set<Sort> of(FunctionLiteral function) {
        return functions.computeIfAbsent(function, () -> {
            Set<Sort> sorts = EnumSet.noneOf(Sort.class);
            if (model.exits().of(function, Yield.class).isEmpty()) {
                for (Return exit : model.exits().of(function, Return.class)) {
                    sorts.addAll(exit.value() == null ? Set.of(Sort.NOTHING) : sortsOf(exit.value()));
                }
                if (model.exits().completes(function.body())) {
                    sorts.add(Sort.NOTHING);
                }
            }
            return sorts;
        });
    }

    private Set<Sort> sortsOf(Expression written) {
        Expression expression = Tree.withoutParentheses(written);
        if (expression instanceof Conditional choice) {
            return union(sortsOf(choice.whenTrue()), sortsOf(choice.whenFalse()));
        } else if (isTest(expression)) {
            return Set.of(Sort.BOOLEAN);
        } else if (expression instanceof Binary binary) {
            return sortsOfBinary(binary);
        } else if (expression instanceof Call call) {
            // Arrays have `slice` too.
            if (looksString(call) && !nameOf(call.callee()).equals("slice")) {
                return Set.of(Sort.STRING);
            }
            return says(Custom.BOOLEAN_PREFIX, model.flow().calleeName(call)) ? Set.of(Sort.BOOLEAN) : Set.of();
        }
        return expression instanceof Index ? Set.of() : Set.of(sortOf(expression));
    }

    private Sort sortOf(Expression expression) {
        if (expression instanceof Literal literal) {
            Object value = literal.value();
            return value == null
                    ? Sort.NULL
                    : value instanceof String ? Sort.STRING : value instanceof Boolean ? Sort.BOOLEAN : Sort.NUMBER;
        } else if (expression instanceof Template) {
            return Sort.STRING;
        } else if (expression instanceof TableLiteral) {
            return Sort.TABLE;
        } else if (expression instanceof ArrayLiteral) {
            return Sort.ARRAY;
        } else if (expression instanceof ClassLiteral) {
            return Sort.CLASS;
        } else if (expression instanceof FunctionLiteral) {
            return Sort.FUNCTION;
        } else if (expression instanceof Increment
                || is(expression, UnaryOperator.NEGATE)
                || is(expression, UnaryOperator.COMPLEMENT)) {
            return Sort.NUMBER;
        } else if (is(expression, AssignmentOperator.ASSIGN)) {
            return Sort.NOTHING;
        }
        return says(Custom.BOOLEAN_PREFIX, nameOf(expression)) ? Sort.BOOLEAN : Sort.UNKNOWN;
    }

    private Set<Sort> sortsOfBinary(Binary binary) {
        if (!is(binary, ADD) && !is(binary, LOGICAL) && !is(binary, COALESCE)) {
            return Set.of(is(binary, MODULO) && looksString(binary.right()) ? Sort.UNKNOWN : Sort.NUMBER);
        }
        Set<Sort> right = sortsOf(binary.right());
        Set<Sort> both = union(sortsOf(binary.left()), right);
        if (both.contains(Sort.STRING) && !right.contains(Sort.NULL)) {
            return Set.of(Sort.STRING);
        } else if (is(binary, ADD)) {
            return both.contains(Sort.NUMBER) ? Set.of(Sort.NUMBER) : both;
        } else if (is(binary, LOGICAL) && both.containsAll(Set.of(Sort.BOOLEAN, Sort.NUMBER))) {
            return Set.of(Sort.BOOLEAN);
        }
        return right.contains(Sort.UNKNOWN) ? Set.of() : right;
    }

    private static Set<Sort> union(Set<Sort> one, Set<Sort> other) {
        Set<Sort> all = EnumSet.noneOf(Sort.class);
        all.addAll(one);
        all.addAll(other);
        return all;
    }

    private boolean says(Custom custom, String name) {
        return model.conventions().says(custom, name);
    }
}
