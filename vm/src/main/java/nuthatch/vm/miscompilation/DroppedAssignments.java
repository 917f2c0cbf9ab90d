package nuthatch.vm.miscompilation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import nuthatch.vm.miscompilation.Emitted.Kind;
import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.BinaryOperator;
import nuthatch.vm.syntax.NodeMap;
import nuthatch.vm.syntax.Statement;
import org.jspecify.annotations.Nullable;

/**
 * When a function is complete, Quirrel folds a constant into the instruction after the one that loads it. It keeps the
 * load if that goes to a variable, but forgets that parameters are variables.
 */
final class DroppedAssignments {
    private final Miscompilations search;

    /** For each parameter, the offsets at which the function reads it. */
    private final Map<Symbol, NavigableSet<Integer>> reads = new HashMap<>();

    /** For a read inside loops, the offset of the outermost. */
    private final NodeMap<Integer> loopStarts = new NodeMap<>();

    private final List<Emitted> folded = new ArrayList<>();
    private boolean assignsParameter;

    DroppedAssignments(Miscompilations search) {
        this.search = search;
    }

    void addParameter(Symbol parameter) {
        reads.put(parameter, new TreeSet<>());
    }

    void noteRead(Symbol variable, Expression name, @Nullable Statement outermostLoop) {
        NavigableSet<Integer> offsets = reads.get(variable);
        if (offsets != null) {
            offsets.add(name.span().start());
            if (outermostLoop != null) {
                loopStarts.put(name, outermostLoop.span().start());
            }
        }
    }

    void noteWrite(Symbol variable) {
        assignsParameter |= reads.containsKey(variable);
    }

    void check(List<Emitted> code) {
        if (assignsParameter) {
            code.forEach(this::fold);
        }
    }

    private void fold(Emitted next) {
        Emitted load = next.isJumpTarget ? null : fromEnd(1);
        if (load != null && load.result != null) {
            if (next.kind == Kind.INTEGER_ADDITION && load.kind.isNumber() && loads(load, next.right)) {
                next.kind = load.kind;
                next.value = null;
                remove(load, next);
            } else if (next.kind == Kind.COMPARING_TEST) {
                if ((load.kind.isNumber() || load.kind == Kind.CONSTANT)
                        && loads(load, next.right)
                        && !loads(load, next.left)) {
                    next.kind = Kind.OTHER;
                    remove(load, next);
                }
            } else if ((next.kind == Kind.ADDITION || next.kind == Kind.ARITHMETIC) && !load.isJumpTarget) {
                foldArithmetic(fromEnd(2), load, next);
            }
        }
        folded.add(next);
    }

    private void foldArithmetic(@Nullable Emitted first, Emitted second, Emitted next) {
        if (first == null || !first.kind.isNumber() || !second.kind.isNumber() || loads(first, second.result)) {
            return;
        }
        Emitted right = loads(first, next.right) ? first : second;
        boolean integers = first.kind == Kind.INTEGER && second.kind == Kind.INTEGER;
        if (loads(right, next.right)
                && loads(right.equals(first) ? second : first, next.left)
                && isFolded(Objects.requireNonNull(next.operator), integers, right.value)) {
            next.kind = integers ? Kind.INTEGER : Kind.FLOAT;
            if (remove(second, next)) {
                remove(first, next);
            }
        }
    }

    private static boolean isFolded(BinaryOperator operator, boolean integers, @Nullable Number right) {
        boolean divides = right == null || (right.doubleValue() != 0 && !(integers && right.intValue() == -1));
        return switch (operator) {
            case ADD, SUBTRACT, MULTIPLY -> true;
            case DIVIDE -> divides;
            case MODULO -> integers && divides;
            case BIT_AND, BIT_OR, BIT_XOR, SHIFT_LEFT -> integers;
            default -> false;
        };
    }

    private @Nullable Emitted fromEnd(int count) {
        return folded.size() < count ? null : folded.get(folded.size() - count);
    }

    private static boolean loads(Emitted load, @Nullable Operand operand) {
        return load.result != null && load.result.sharesRegisterWith(operand);
    }

    /** Removes the last instruction, whose constant its user now holds, unless Quirrel knows that it sets a variable. */
    private boolean remove(Emitted load, Emitted user) {
        Symbol variable = Objects.requireNonNull(load.result).variable;
        if (variable != null && !reads.containsKey(variable)) {
            return false;
        }
        folded.remove(folded.size() - 1);
        user.isJumpTarget = load.isJumpTarget;
        Expression read = Objects.requireNonNull(loads(load, user.right) ? user.right : user.left).source;
        if (variable != null && !loads(load, user.result) && isReadAgain(variable, read)) {
            search.report(Miscompilation.DROPPED_ASSIGNMENT, read, variable.name());
        }
        return true;
    }

    private boolean isReadAgain(Symbol parameter, Expression read) {
        NavigableSet<Integer> offsets = Objects.requireNonNull(reads.get(parameter));
        int offset = read.span().start();
        Integer earlier = offsets.lower(offset);
        return parameter.isCaptured()
                || offsets.higher(offset) != null
                || (earlier != null && earlier >= loopStarts.getOrDefault(read, offset));
    }
}
