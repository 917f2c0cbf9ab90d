package nuthatch.vm.analysis.setup;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Increment;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Parenthesized;
import nuthatch.vm.syntax.Expression.Root;
import nuthatch.vm.syntax.Expression.Spread;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.TablePart;
import nuthatch.vm.syntax.Expression.Unary;
import nuthatch.vm.syntax.Tree;
import org.jspecify.annotations.Nullable;

/** Finds what the expressions of a script stand for, and notes what each does with its operands. */
final class ExpressionWalk {
    /** An index beyond this is taken for a key. */
    private static final int LONGEST_ARRAY = 16;

    private final ScriptWalk script;

    /** Whether the compiler computes the expression that is being walked. */
    private boolean inConstant;

    ExpressionWalk(ScriptWalk script) {
        this.script = script;
    }

    AbstractValue constant(Expression expression) {
        return within(true, () -> valueOf(expression));
    }

    AbstractValue valueOf(Expression expression) {
        if (expression instanceof Name name) {
            return script.names.valueOf(name);
        } else if (expression instanceof Literal literal) {
            return new AbstractValue.Literal(literal.value());
        } else if (expression instanceof Access access) {
            return slot(valueOf(access.receiver()), access, SlotAccessKind.SLOT);
        } else if (expression instanceof Call call) {
            return call(call);
        } else if (expression instanceof Binary binary) {
            return binary(binary.operator(), valueOf(binary.left()), valueOf(binary.right()));
        } else if (expression instanceof Unary unary) {
            return unary(unary);
        } else if (expression instanceof Assignment assignment) {
            return assignment(assignment);
        } else if (expression instanceof TableLiteral table) {
            return table(table.parts());
        } else if (expression instanceof FunctionLiteral function) {
            return within(false, () -> script.function(function));
        } else if (expression instanceof Parenthesized parenthesized) {
            return valueOf(parenthesized.inner());
        } else if (expression instanceof Conditional choice) {
            valueOf(choice.condition()).use(Use.AS_CONDITION);
            return AbstractValue.Either.of(List.of(valueOf(choice.whenTrue()), valueOf(choice.whenFalse())));
        } else if (expression instanceof Root) {
            return script.search.root;
        } else if (expression instanceof ClassLiteral type) {
            Stream.ofNullable(type.base()).forEach(base -> valueOf(base).use(Use.AS_CLASS));
            table(type.members());
        } else if (expression instanceof Spread elements) {
            valueOf(elements.source()).use(Use.AS_ARRAY);
        } else if (expression instanceof Increment increment) {
            valueOf(increment.target()).use(Use.AS_NUMBER);
        } else {
            Tree.forEachChild(expression, script::walk);
        }
        return AbstractValue.Unknown.VALUE;
    }

    private AbstractValue within(boolean constant, Supplier<AbstractValue> walk) {
        boolean outer = inConstant;
        inConstant = constant;
        AbstractValue value = walk.get();
        inConstant = outer;
        return value;
    }

    private AbstractValue keyOf(Access access) {
        return access instanceof Field field
                ? new AbstractValue.Literal(field.name().text())
                : valueOf(((Index) access).key());
    }

    private static @Nullable String stringOf(AbstractValue value) {
        return value instanceof AbstractValue.Literal literal && literal.value() instanceof String text ? text : null;
    }

    private AbstractValue slot(AbstractValue receiver, Access access, SlotAccessKind demand) {
        AbstractValue key = keyOf(access);
        String name = stringOf(key);
        if (name != null) {
            return receiver.slot(name, access.nullSafe() ? SlotAccessKind.OPTIONAL : demand);
        } else if (access.nullSafe()) {
            return used(receiver, Use.NULL_SAFE);
        }
        key.use(Use.AS_KEY);
        long position =
                key instanceof AbstractValue.Literal literal && literal.value() instanceof Long whole ? whole : -1;
        return receiver.element(position >= 0 && position < LONGEST_ARRAY ? (int) position + 1 : 0);
    }

    private AbstractValue call(Call call) {
        if (call.callee() instanceof Access access) {
            AbstractValue receiver = valueOf(access.receiver());
            List<AbstractValue> arguments = argumentsOf(call);
            String method = Forms.nameOf(access);
            if (method.equals("__merge") || method.equals("__update")) {
                return merge(receiver, arguments, method.equals("__update"));
            } else if (method.equals("getfuncinfos")) {
                receiver.use(Use.CALLED);
                return script.search.olderEngine.functionInfo;
            } else if (method.equals("extend") || (method.equals("join") && stringOf(receiver) != null)) {
                arguments.stream().limit(1).forEach(array -> array.use(Use.AS_ARRAY));
            }
            return apply(slot(receiver, access, SlotAccessKind.METHOD), arguments);
        }
        AbstractValue callee = valueOf(call.callee());
        List<AbstractValue> arguments = argumentsOf(call);
        AbstractValue first = arguments.isEmpty() ? AbstractValue.Unknown.VALUE : arguments.get(0);
        String module = stringOf(first);
        String builtIn = callee instanceof AbstractValue.Native function ? function.name() : "";
        script.search.olderEngine.noteCall(builtIn, arguments.size());
        return switch (builtIn) {
            case "require", "require_optional" ->
                module == null
                        ? AbstractValue.Unknown.VALUE
                        : script.search.module(
                                module,
                                script.file,
                                builtIn.equals("require") ? SlotAccessKind.SLOT : SlotAccessKind.OPTIONAL);
            case "freeze", "keepref" -> first;
            case "persist" -> arguments.size() == 2 ? arguments.get(1).call(List.of()) : AbstractValue.Unknown.VALUE;
            case "getroottable" -> script.search.root;
            case "getconsttable" -> script.search.constants;
            case "type" -> used(first, Use.TYPE_TESTED);
            default -> apply(callee, arguments);
        };
    }

    private List<AbstractValue> argumentsOf(Call call) {
        return call.arguments().stream().map(this::valueOf).toList();
    }

    private AbstractValue apply(AbstractValue callee, List<AbstractValue> arguments) {
        if (inConstant) {
            callee.use(Use.CALLED_IN_CONSTANT);
        }
        return callee.call(arguments);
    }

    private static AbstractValue merge(AbstractValue receiver, List<AbstractValue> others, boolean inPlace) {
        AbstractValue.Table merged =
                inPlace && receiver instanceof AbstractValue.Table table ? table : new AbstractValue.Table();
        if (!merged.equals(receiver)) {
            merged.merge(receiver);
        }
        others.forEach(merged::merge);
        if (inPlace && !merged.equals(receiver)) {
            others.stream()
                    .filter(AbstractValue.Table.class::isInstance)
                    .forEach(other -> ((AbstractValue.Table) other).slots.forEach(receiver::store));
        }
        return merged;
    }

    private static AbstractValue binary(BinaryOperator operator, AbstractValue left, AbstractValue right) {
        switch (operator) {
            case COALESCE -> {
                left.use(Use.NULL_TESTED);
                return AbstractValue.Either.of(List.of(left, right));
            }
            case AND, OR -> {
                left.use(Use.AS_CONDITION);
                return right;
            }
            case EQUAL, NOT_EQUAL -> {
                liken(left, right);
                liken(right, left);
            }
            case IN, NOT_IN -> right.use(Use.AS_TABLE);
            case INSTANCEOF -> {
                left.use(Use.TYPE_TESTED);
                right.use(Use.AS_CLASS);
            }
            default -> {
                // Only strings can be added to and ordered besides numbers, and anything can be added to a string.
                if (stringOf(left) == null && stringOf(right) == null) {
                    left.use(Use.AS_NUMBER);
                    right.use(Use.AS_NUMBER);
                }
            }
        }
        return AbstractValue.Unknown.VALUE;
    }

    /** A value that is compared with a literal has its type. */
    private static void liken(AbstractValue value, AbstractValue other) {
        if (other instanceof AbstractValue.Literal literal) {
            Object constant = literal.value();
            if (constant instanceof String) {
                value.use(Use.AS_STRING);
            } else if (constant instanceof Number) {
                value.use(Use.AS_NUMBER);
            } else {
                value.use(constant == null ? Use.NULL_TESTED : Use.AS_CONDITION);
            }
        }
    }

    private AbstractValue unary(Unary unary) {
        Expression operand = unary.operand();
        return switch (unary.operator()) {
            case CONST -> constant(operand);
            case STATIC, CLONE -> valueOf(operand);
            case NEGATE, COMPLEMENT -> used(valueOf(operand), Use.AS_NUMBER);
            case NOT -> used(valueOf(operand), Use.AS_CONDITION);
            case TYPEOF -> used(valueOf(operand), Use.TYPE_TESTED);
            case DELETE, RESUME, AWAIT -> {
                valueOf(operand);
                yield AbstractValue.Unknown.VALUE;
            }
        };
    }

    private static AbstractValue used(AbstractValue operand, Use use) {
        operand.use(use);
        return AbstractValue.Unknown.VALUE;
    }

    private AbstractValue assignment(Assignment assignment) {
        AbstractValue value = valueOf(assignment.value());
        Expression target = assignment.target();
        BinaryOperator arithmetic = assignment.operator().arithmetic();
        if (arithmetic != null) {
            return binary(arithmetic, valueOf(target), value);
        } else if (target instanceof Name name) {
            script.names.assign(name, value);
        } else if (target instanceof Access access && assignment.operator() == AssignmentOperator.NEW_SLOT) {
            store(valueOf(access.receiver()), keyOf(access), value);
        } else {
            liken(valueOf(target), value);
        }
        return value;
    }

    private AbstractValue table(List<? extends TablePart> parts) {
        AbstractValue.Table table = new AbstractValue.Table();
        for (TablePart part : parts) {
            if (!(part instanceof Member member)) {
                valueOf(((Spread) part).source()).use(Use.AS_TABLE);
                table.open = true;
                continue;
            }
            AbstractValue key = valueOf(member.key());
            store(table, key, "watch".equals(stringOf(key)) ? watched(member.value()) : valueOf(member.value()));
        }
        return table;
    }

    /** A component watches one observable, or an array of them. */
    private AbstractValue watched(Expression expression) {
        if (expression instanceof ArrayLiteral array) {
            array.elements().forEach(this::watched);
            return AbstractValue.Unknown.VALUE;
        }
        AbstractValue value = valueOf(expression);
        value.use(Use.WATCHED);
        return value;
    }

    private static void store(AbstractValue receiver, AbstractValue key, AbstractValue value) {
        String name = stringOf(key);
        if (name != null) {
            receiver.store(name, value);
        } else if (receiver instanceof AbstractValue.Table table) {
            table.open = true;
        } else {
            receiver.use(Use.AS_TABLE);
        }
    }
}
