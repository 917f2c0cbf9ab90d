package nuthatch.vm.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The nodes that have a value. */
public sealed interface Expression extends Node {
    /**
     * A constant as written; a minus or tilde before a number, {@code __LINE__} and {@code __FILE__} are folded in.
     *
     * @param value a Long, Float, Boolean or byte string, or null for {@code null}
     */
    record Literal(Span span, @Nullable Object value) implements Expression {}

    /**
     * {@code $"a{x}b"}, which means {@code format.$subst(arguments)}. One without arguments is parsed as a literal.
     *
     * @param format the text with {@code {0}}, {@code {1}} and so on in place of the arguments
     */
    record Template(Span span, String format, List<Expression> arguments) implements Expression {}

    record Name(Span span, String text) implements Expression {}

    record This(Span span) implements Expression {}

    record Base(Span span) implements Expression {}

    /** The {@code ::} of {@code ::name}, which is a {@link Field} of it. */
    record Root(Span span) implements Expression {}

    record Parenthesized(Span span, Expression inner) implements Expression {}

    record Unary(Span span, UnaryOperator operator, Expression operand) implements Expression {}

    record Binary(Span span, BinaryOperator operator, Expression left, Expression right) implements Expression {}

    record Conditional(Span span, Expression condition, Expression whenTrue, Expression whenFalse)
            implements Expression {}

    /** The parser lets any target through; the compiler says which can be assigned. */
    record Assignment(Span span, AssignmentOperator operator, Expression target, Expression value)
            implements Expression {}

    /** {@code ++} and {@code --}, with an amount of 1 or -1. */
    record Increment(Span span, Expression target, int amount, boolean prefix) implements Expression {}

    /** Expressions joined by commas, in the head of a {@code for}. */
    record Sequence(Span span, List<Expression> parts) implements Expression {}

    /** A field or an index. It is null-safe if it, or an earlier link of its chain, is written with {@code ?}. */
    sealed interface Access extends Expression {
        Expression receiver();

        boolean nullSafe();
    }

    /** {@code receiver.name}, or {@code receiver.$name} for a type method. */
    record Field(Span span, Expression receiver, Name name, boolean nullSafe, boolean typeMethod) implements Access {}

    record Index(Span span, Expression receiver, Expression key, boolean nullSafe) implements Access {}

    record Call(Span span, Expression callee, List<Expression> arguments, boolean nullSafe) implements Expression {}

    record ArrayLiteral(Span span, List<Expression> elements) implements Expression {
        public boolean hasSpread() {
            for (Expression element : elements) {
                if (element instanceof Spread) {
                    return true;
                }
            }
            return false;
        }
    }

    record TableLiteral(
            Span span, List<TablePart> parts, @Nullable String documentation) implements Expression {
        /** The slots that are written out, without what spreads bring. */
        public List<Member> members() {
            List<Member> members = new ArrayList<>(parts.size());
            for (TablePart part : parts) {
                if (part instanceof Member member) {
                    members.add(member);
                }
            }
            return members;
        }
    }

    sealed interface TablePart extends Node {}

    /** {@code ...source}, which stands only among the elements of an array or the parts of a table. */
    record Spread(Span span, Expression source) implements Expression, TablePart {}

    record ClassLiteral(
            Span span,
            @Nullable Expression base,
            List<Member> members,
            @Nullable String documentation) implements Expression {}

    /** A slot of a table or class. Unless its form is {@code COMPUTED}, the key is a string literal. */
    record Member(Span span, Form form, Expression key, Expression value, boolean isStatic) implements TablePart {
        public enum Form {
            NAMED,
            SHORTHAND,
            METHOD,
            QUOTED,
            COMPUTED
        }
    }

    /**
     * A function, method or lambda. A lambda's body is a block that returns its expression.
     *
     * @param name what call stacks show: the written name, else that of the {@code let} it initializes, else
     *     {@code (file:line)}
     * @param writtenName the name after {@code function} or {@code @}, if any
     * @param parameters without {@code this} and without the rest
     * @param rest {@code ...}, as a variable named {@code vargv} whose type is that of each element
     */
    record FunctionLiteral(
            Span span,
            String name,
            @Nullable Name writtenName,
            Set<Trait> traits,
            List<Binding> parameters,
            @Nullable Variable rest,
            TypeMask resultType,
            Statement.Block body,
            @Nullable String documentation)
            implements Expression {
        public enum Trait {
            LAMBDA,
            ASYNC,
            PURE,
            NODISCARD
        }
    }

    /** {@code $${ ... }}, whose {@code return} gives its value. */
    record BlockExpression(Span span, Statement.Block body) implements Expression {}

    /** Stands where an expression could not be parsed. */
    record Invalid(Span span) implements Expression {}

    enum UnaryOperator {
        NEGATE("-"),
        NOT("!"),
        COMPLEMENT("~"),
        TYPEOF("typeof "),
        CLONE("clone "),
        DELETE("delete "),
        RESUME("resume "),
        AWAIT("await "),
        STATIC("static "),
        CONST("const ");

        private final String spelling;

        UnaryOperator(String spelling) {
            this.spelling = spelling;
        }

        /** With the space that a word needs before its operand. */
        public String spelling() {
            return spelling;
        }
    }

    enum BinaryOperator {
        COALESCE("??"),
        OR("||"),
        AND("&&"),
        BIT_OR("|"),
        BIT_XOR("^"),
        BIT_AND("&"),
        EQUAL("=="),
        NOT_EQUAL("!="),
        COMPARE("<=>"),
        LESS("<"),
        LESS_OR_EQUAL("<="),
        GREATER(">"),
        GREATER_OR_EQUAL(">="),
        IN("in"),
        NOT_IN("not in"),
        INSTANCEOF("instanceof"),
        SHIFT_LEFT("<<"),
        SHIFT_RIGHT(">>"),
        SHIFT_RIGHT_UNSIGNED(">>>"),
        ADD("+"),
        SUBTRACT("-"),
        MULTIPLY("*"),
        DIVIDE("/"),
        MODULO("%");

        private final String spelling;

        BinaryOperator(String spelling) {
            this.spelling = spelling;
        }

        /** From 1 for the loosest. */
        public int precedence() {
            return switch (this) {
                case COALESCE -> 1;
                case OR -> 2;
                case AND -> 3;
                case BIT_OR -> 4;
                case BIT_XOR -> 5;
                case BIT_AND -> 6;
                case EQUAL, NOT_EQUAL, COMPARE -> 7;
                case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL, IN, NOT_IN, INSTANCEOF -> 8;
                case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> 9;
                case ADD, SUBTRACT -> 10;
                case MULTIPLY, DIVIDE, MODULO -> 11;
            };
        }

        /** Whether its right operand is evaluated only if the left does not decide. */
        public boolean shortCircuits() {
            return this == COALESCE || this == OR || this == AND;
        }

        public String spelling() {
            return spelling;
        }
    }

    enum AssignmentOperator {
        ASSIGN,
        NEW_SLOT,
        ADD,
        SUBTRACT,
        MULTIPLY,
        DIVIDE,
        MODULO;

        /** The {@code +} of {@code +=}, and so on; null for the two that only store. */
        public @Nullable BinaryOperator arithmetic() {
            return switch (this) {
                case ASSIGN, NEW_SLOT -> null;
                case ADD -> BinaryOperator.ADD;
                case SUBTRACT -> BinaryOperator.SUBTRACT;
                case MULTIPLY -> BinaryOperator.MULTIPLY;
                case DIVIDE -> BinaryOperator.DIVIDE;
                case MODULO -> BinaryOperator.MODULO;
            };
        }
    }
}
