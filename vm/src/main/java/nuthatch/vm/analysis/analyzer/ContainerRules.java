package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.is;
import static nuthatch.vm.analysis.model.Forms.isJump;
import static nuthatch.vm.analysis.model.Forms.isObjectLiteral;
import static nuthatch.vm.analysis.model.Forms.nameOf;
import static nuthatch.vm.analysis.model.Forms.targetOf;
import static nuthatch.vm.syntax.Expression.BinaryOperator.COALESCE;
import static nuthatch.vm.syntax.Expression.BinaryOperator.IN;
import static nuthatch.vm.syntax.Expression.BinaryOperator.NOT_IN;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Diagnostic.Severity;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Access;
import nuthatch.vm.syntax.Expression.ArrayLiteral;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Spread;
import nuthatch.vm.syntax.Expression.TableLiteral;
import nuthatch.vm.syntax.Expression.This;
import nuthatch.vm.syntax.Expression.UnaryOperator;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement.Block;
import nuthatch.vm.syntax.Statement.Continue;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Empty;
import nuthatch.vm.syntax.Statement.For;
import nuthatch.vm.syntax.Statement.Foreach;
import nuthatch.vm.syntax.Statement.Return;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/** Tables and arrays that are changed or read unwisely. */
final class ContainerRules {
    private static final String ONLY_COPIES = "merging with nothing only copies; `clone` or a spread says so";

    private ContainerRules() {}

    @Rule(
            number = 270,
            id = "extent-to-append",
            severity = Severity.HINT,
            message = "It is better to use 'append(A, B, ...)' instead of 'extend([A, B, ...])'.",
            explanation = "`append` takes any number of items, and needs no array made for them")
    static void extendedWithLiteral(Call call, Inspection at) {
        if (isMethod(call, "extend")
                && call.arguments().size() == 1
                && call.arguments().get(0) instanceof ArrayLiteral items
                && !items.hasSpread()) {
            at.warn(call);
        }
    }

    @Rule(
            number = 318,
            id = "merge-empty-table",
            message = "'__merge({})' with an empty table is equivalent to 'clone'. Use 'clone' instead.",
            explanation = ONLY_COPIES)
    static void mergedWithNothing(Call call, Inspection at) {
        if (mergesNothing(call) && !at.has(VersionDifference.SPREAD_FOR_EMPTY_MERGE)) {
            at.warn(call);
        }
    }

    @Rule(
            number = 318,
            id = "merge-empty-table",
            message = "'__merge({})' copies the table; '{ ...%s }' does the same but faster.",
            explanation = ONLY_COPIES)
    static void mergedInPlaceOfSpread(Call call, Inspection at) {
        if (mergesNothing(call) && at.has(VersionDifference.SPREAD_FOR_EMPTY_MERGE) && !call.nullSafe()) {
            Expression receiver = ((Field) call.callee()).receiver();
            String path = dottedName(receiver);
            if (path != null && !(at.valueOf(receiver) instanceof ClassLiteral)) {
                at.warn(call, path);
            }
        }
    }

    private static boolean mergesNothing(Call call) {
        return isMethod(call, "__merge")
                && call.arguments().size() == 1
                && "table".equals(emptyLiteral(call.arguments().get(0)));
    }

    /** The text of {@code a} or {@code a.b.c}; null for any other form. */
    private static @Nullable String dottedName(Expression expression) {
        if (expression instanceof Field field && !field.nullSafe()) {
            String receiver = dottedName(field.receiver());
            return receiver == null ? null : receiver + "." + field.name().text();
        }
        return expression instanceof Name name ? name.text() : expression instanceof This ? "this" : null;
    }

    @Rule(
            number = 950,
            id = "redundant-spread-guard",
            message = "A spread of null adds nothing, so this needs no empty %s to fall back on.",
            explanation = "remove the `??` and what follows it")
    static void guardedSpread(Spread spread, Inspection at) {
        String container = at.nodes().parent(spread) instanceof TableLiteral ? "table" : "array";
        if (bare(spread.source()) instanceof Binary guard
                && is(guard, COALESCE)
                && container.equals(emptyLiteral(bare(guard.right())))) {
            at.warn(guard, container);
        }
    }

    @Rule(
            number = 319,
            id = "empty-array-resize",
            message = "'[].resize(...)' is slower than 'array(...)'. Use 'array(...)' instead.",
            explanation = "`array(size, item)` makes it at that size at once")
    static void resizedFromNothing(Call call, Inspection at) {
        if (isMethod(call, "resize") && "array".equals(emptyLiteral(((Field) call.callee()).receiver()))) {
            at.warn(call);
        }
    }

    @Rule(
            number = 281,
            id = "unwanted-modification",
            message = "Function '%s' modifies the object. You probably didn't want to modify the object here.",
            explanation = "this changes a new object one way and someone else's the other; start from a copy")
    static void changesEither(Call call, Inspection at) {
        Expression receiver = at.modifiedBy(call);
        List<Expression> choices = receiver == null ? List.of() : choicesOf(receiver);
        if (choices.size() == 2
                && isObjectLiteral(choices.get(0)) != isObjectLiteral(choices.get(1))
                && !is(at.nodes().parent(call), AssignmentOperator.NEW_SLOT)) {
            at.warn(call, at.calleeName(call));
        }
    }

    @Rule(
            number = 292,
            id = "modified-container",
            message = "The container was modified within the loop.",
            explanation =
                    "a `foreach` skips or repeats items if its container changes; loop over a copy, or change it afterwards")
    static void changedWhileLooping(Expression change, Inspection at) {
        Expression container = is(change, UnaryOperator.DELETE) && targetOf(change) instanceof Access slot
                ? slot.receiver()
                : at.modifiedBy(change);
        if (container == null) {
            return;
        }
        for (Node outer : at.nodes().ancestors(change)) {
            if (outer instanceof Foreach loop && at.same(loop.container(), container)) {
                at.warn(change);
            } else if (outer instanceof Return || (outer instanceof Block block && leavesLoop(block))) {
                return;
            }
        }
    }

    private static boolean leavesLoop(Block block) {
        int last = block.statements().size() - 1;
        while (last > 0 && block.statements().get(last) instanceof Empty) {
            last--;
        }
        return isJump(block.statements().get(last)) && !(block.statements().get(last) instanceof Continue);
    }

    @Rule(
            number = 335,
            id = "mutating-shared-default",
            message = "Parameter '%s' has a mutable default value and is modified.",
            explanation =
                    "a default is made once and shared by all calls, so this change outlives the call; default to null")
    static void changedDefault(Expression change, Inspection at) {
        Expression container = targetOf(change) instanceof Access slot ? bare(slot.receiver()) : at.modifiedBy(change);
        Expression fallback = container == null ? null : at.references().defaultIn(container);
        if (container != null && fallback != null && mayBeMutable(fallback)) {
            at.warn(change, nameOf(container));
        }
    }

    private static boolean mayBeMutable(Expression written) {
        Expression value = bare(written);
        return (isObjectLiteral(value) && !(value instanceof FunctionLiteral))
                || value instanceof Call
                || is(value, UnaryOperator.CLONE)
                || choicesOf(value).stream().anyMatch(ContainerRules::mayBeMutable);
    }

    @Rule(
            number = 339,
            id = "access-potentially-empty",
            message = "'%s' can be an empty %s here, the accessed element would not exist.",
            explanation =
                    "the empty fallback has no such element, so this fails just when the fallback is used; write `?.` or `?[`")
    static void readFromEmpty(Script script, Inspection at) {
        Map<Symbol, Boolean> minded = new HashMap<>();
        for (Access access : at.nodes().all(Access.class)) {
            Expression container = bare(access.receiver());
            Expression fallback = at.references().defaultIn(container);
            String kind = fallback != null
                    ? emptyAmong(List.of(bare(fallback)))
                    : emptyAmong(choicesOf(at.valueOf(container)));
            Symbol variable = at.symbolOf(container);
            if (kind != null
                    && !isMinding(access, at)
                    && !(access instanceof Index index && isLoopVariable(bare(index.key()), at))
                    && (variable == null || !minded.computeIfAbsent(variable, symbol -> isMinded(symbol, at)))) {
                at.warn(access, NullRules.describe(container), kind);
            }
        }
    }

    /** Whether anything fills the container in a variable, or looks at what it has. */
    private static boolean isMinded(Symbol variable, Inspection at) {
        return at.references().reads(variable).stream().anyMatch(use -> {
            Node user = at.nodes().user(use);
            if (user instanceof Access access) {
                return Tree.isSame(use, bare(access.receiver())) && isMinding(access, at);
            } else if (user instanceof Destructure statement) {
                return statement.pattern().variables().stream().anyMatch(part -> part.value() != null);
            }
            return user instanceof Call || is(user, IN) || is(user, NOT_IN);
        });
    }

    private static boolean isMinding(Access access, Inspection at) {
        return access.nullSafe()
                || at.nodes().callOf(access) != null
                || at.nodes().isTarget(access);
    }

    private static boolean isLoopVariable(Expression key, Inspection at) {
        Symbol symbol = at.symbolOf(key);
        Node owner = symbol == null ? null : at.nodes().parent(at.nodes().parent(symbol.declaration()));
        return owner instanceof Foreach
                || (owner instanceof Declare && at.nodes().parent(owner) instanceof For);
    }

    private static @Nullable String emptyAmong(List<Expression> choices) {
        for (Expression choice : choices) {
            String kind = emptyLiteral(choice) != null ? emptyLiteral(choice) : emptyAmong(choicesOf(choice));
            if (kind != null) {
                return kind;
            }
        }
        return null;
    }

    /** The two values that {@code ??} or {@code ? :} chooses between; none for anything else. */
    private static List<Expression> choicesOf(Expression expression) {
        if (expression instanceof Conditional choice) {
            return List.of(bare(choice.whenTrue()), bare(choice.whenFalse()));
        }
        return expression instanceof Binary binary && is(binary, COALESCE)
                ? List.of(bare(binary.left()), bare(binary.right()))
                : List.of();
    }

    /** The type of {@code []} or <code>{}</code>. */
    private static @Nullable String emptyLiteral(Expression expression) {
        if (expression instanceof ArrayLiteral array && array.elements().isEmpty()) {
            return "array";
        }
        return expression instanceof TableLiteral table && table.parts().isEmpty() ? "table" : null;
    }

    private static boolean isMethod(Call call, String name) {
        return call.callee() instanceof Field method && nameOf(method).equals(name);
    }
}
