package nuthatch.vm.miscompilation;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nuthatch.vm.miscompilation.Emitted.Kind;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Binary;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Feature;
import org.jspecify.annotations.Nullable;

/**
 * The instructions of one function. Quirrel tries to merge each into the one before, unless a barrier stands between
 * them, and that goes wrong in three ways. It takes any comparison before a test for what is tested. It replaces the
 * end of a block expression with the {@code return} after it. And it merges the step of a {@code for} a second time,
 * when the barriers are gone and the lengths of the jumps are already fixed.
 */
final class Peephole {
    private final Miscompilations search;
    private final List<Emitted> code = new ArrayList<>();
    private boolean barrier;
    private boolean atJumpTarget;
    private @Nullable Expression jumping;
    private @Nullable Expression justJumped;

    /** Those in force at the statement in hand. */
    Set<Feature> features;

    Peephole(Miscompilations search, Set<Feature> features) {
        this.search = search;
        this.features = features;
    }

    List<Emitted> code() {
        return code;
    }

    boolean optimizes() {
        return !features.contains(Feature.DISABLE_OPTIMIZER);
    }

    void barrier() {
        barrier = true;
    }

    /** Some jump lands on the next instruction. */
    void jumpTarget() {
        atJumpTarget = true;
    }

    /** Emits what an expression can jump over. */
    void jumpedOver(Expression jumper, Runnable contents) {
        Expression outer = jumping;
        jumping = jumper;
        contents.run();
        jumping = outer;
        justJumped = jumper;
        jumpTarget();
    }

    /** Emits an instruction that takes no part in any merging. */
    void other() {
        emit(Kind.OTHER, null, null);
    }

    void emit(Kind kind, @Nullable Operand result, @Nullable Operand operand) {
        emit(new Emitted(kind, result, null, operand));
    }

    void emit(Emitted next) {
        next.isJumpTarget = atJumpTarget;
        next.jumpedBy = justJumped != null ? justJumped : jumping;
        if (append(next)) {
            atJumpTarget = false;
            justJumped = null;
        }
    }

    /** The temporary that holds a variable's first value becomes the variable. */
    void declare(Operand value, Operand variable) {
        if (!value.isTemporary()) {
            emit(Kind.COPY, variable, value);
        } else if (!code.isEmpty() && last().givesTemporary(value)) {
            last().result = new Operand(value.source, variable.variable);
        }
    }

    /** Quirrel compiles the step of a {@code for} before the body, and sets its instructions aside. */
    List<Emitted> setAside(Runnable step) {
        int start = code.size();
        Expression outer = jumping;
        jumping = null;
        justJumped = null;
        barrier();
        step.run();
        jumping = outer;
        justJumped = null;
        List<Emitted> instructions = code.subList(start, code.size());
        List<Emitted> aside = List.copyOf(instructions);
        instructions.clear();
        return aside;
    }

    /** Emits them after the body. Each that now merges away makes a jump over it or onto it land too far. */
    void putBack(Expression step, List<Emitted> instructions) {
        Expression broken = null;
        for (Emitted next : instructions) {
            next.isJumpTarget |= atJumpTarget;
            atJumpTarget = false;
            if (!append(next) && broken == null) {
                broken = next.jumpedBy;
            }
        }
        if (broken != null) {
            search.report(Miscompilation.SKIPPED_STEP, step, occasion(broken));
        }
    }

    private static String occasion(Expression jumper) {
        if (jumper instanceof Conditional) {
            return "its '?:' jumps over a branch";
        }
        return jumper instanceof Binary binary
                ? "the left side decides its '" + binary.operator().spelling() + "'"
                : "it jumps over a part of itself";
    }

    /** False if the instruction has merged away. */
    private boolean append(Emitted next) {
        if (!barrier && optimizes() && !code.isEmpty() && merge(last(), next)) {
            return false;
        }
        barrier = false;
        code.add(next);
        return true;
    }

    private Emitted last() {
        return code.get(code.size() - 1);
    }

    private boolean merge(Emitted last, Emitted next) {
        if (next.kind == Kind.COPY) {
            return mergeCopy(last, next);
        } else if (next.kind == Kind.TEST && last.kind == Kind.COMPARISON) {
            Operand tested = Objects.requireNonNull(next.right);
            if (!last.givesTemporary(tested) && tested.variable != null) {
                search.report(
                        Miscompilation.LOST_COMPARISON, Objects.requireNonNull(last.computes), tested.variable.name());
            }
            last.kind = Kind.COMPARING_TEST;
            last.result = null;
        } else if (next.kind == Kind.RETURN && last.kind == Kind.CLOSE) {
            search.report(
                    Miscompilation.BLOCK_RESULT,
                    Objects.requireNonNull(last.computes),
                    "does not return the value of this block, but runs on after it");
            last.kind = Kind.OTHER;
        } else if (next.kind.absorbs(last.kind) && last.givesTemporary(next.right)) {
            last.kind = next.kind == Kind.ADDITION
                    ? Kind.INTEGER_ADDITION
                    : next.kind == Kind.INDEX ? Kind.CALCULATION : Kind.OTHER;
            last.result = next.result;
            last.right = next.left;
        } else if (next.kind == Kind.CONSTANT && last.kind == Kind.CONSTANT) {
            last.kind = Kind.OTHER;
        } else {
            return false;
        }
        return true;
    }

    private boolean mergeCopy(Emitted last, Emitted copy) {
        if (Objects.requireNonNull(copy.result).sharesRegisterWith(copy.right)) {
            return true;
        } else if (last.kind.canBeRedirected() && last.givesTemporary(copy.right)) {
            last.result = copy.result;
            barrier();
            return true;
        } else if (last.kind == Kind.FREE_VARIABLE || last.kind == Kind.CONSTANT || last.kind == Kind.COPY) {
            last.kind = Kind.OTHER;
            return true;
        }
        return false;
    }
}
