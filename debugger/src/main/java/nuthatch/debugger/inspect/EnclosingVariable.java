package nuthatch.debugger.inspect;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.Creation;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.bytecode.LocalVariable;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.FrameView;
import org.jspecify.annotations.Nullable;

/**
 * A variable of one call of an enclosing function, as a closure that was made in its scope would have captured it. A
 * loop declares its variables anew in each round, so it is also that of one round.
 *
 * @param origin where that closure, or one around it, was made
 */
record EnclosingVariable(Closure.Origin origin, LocalVariable local) {
    /** What a name means around a closure, if that is a variable. */
    static @Nullable EnclosingVariable named(String name, Closure closure) {
        for (Closure.Origin origin = closure.origin(); origin != null; origin = origin.outer()) {
            LocalVariable local = NameLookup.localAt(origin.code(), origin.position(), name);
            if (local != null) {
                return new EnclosingVariable(origin, local);
            }
        }
        return null;
    }

    /** The variable in the frame of its call, if that is certain to have it still. */
    Lvalue.@Nullable Named in(FrameView frame) {
        Closure.Origin latest = frame.latestOrigin();
        FunctionCode code = FrameLookup.functionOf(frame).code();
        return latest != null && lastsUntil(latest, code, frame.position())
                ? frame.locals().stream()
                        .filter(live -> isDeclaredAs(live, code))
                        .map(live -> Lvalue.of(frame, live))
                        .findFirst()
                        .orElse(null)
                : null;
    }

    /** An origin that it shares with all that are the {@linkplain #isSameAs same}: one of its call, or of its round. */
    Closure.Origin group() {
        if (!isInLoop()) {
            return origin.call();
        }
        Closure.Origin first = origin;
        for (Closure.Origin each = origin; each != null && local.isInScopeAt(each.position()); each = each.earlier()) {
            first = each;
        }
        return first;
    }

    /** Whether the two are certain to be one variable. */
    boolean isSameAs(EnclosingVariable other) {
        return origin.call().equals(other.origin.call())
                && isDeclaredAs(other.local, other.origin.code())
                && (origin.equals(other.origin)
                        || lastsUntil(other.origin, other.origin.code(), other.origin.position())
                        || other.lastsUntil(origin, origin.code(), origin.position()));
    }

    /** After an edit the call may run other code, in which lines and positions have moved. */
    private boolean isDeclaredAs(LocalVariable other, FunctionCode code) {
        return other.name().equals(local.name()) && rankOf(other, code) == rankOf(local, origin.code());
    }

    /** How many variables of its name a function declares before it. */
    private static long rankOf(LocalVariable variable, FunctionCode code) {
        return code.locals().stream()
                .filter(each -> each.name().equals(variable.name()) && each.start() < variable.start())
                .count();
    }

    /** Whether any closure at all captures it. */
    boolean isEverCaptured() {
        return scope().anyMatch(position -> origin.code().instruction(position) instanceof Creation.NewClosure made
                && made.captures().stream()
                        .anyMatch(capture -> capture.local() && capture.index() == local.register()));
    }

    boolean isInLoop() {
        return foreachBody().isPresent()
                || IntStream.range(local.start(), origin.code().instructions().size())
                        .anyMatch(position -> origin.code().instruction(position) instanceof Branch branch
                                && branch.destination() < local.start());
    }

    /**
     * Whether it cannot have been declared anew by the time that its call is at a position. In a loop that is so if the
     * closure is the last from its instruction, and no round gets to the position without that instruction.
     */
    private boolean lastsUntil(Closure.Origin latest, FunctionCode code, int position) {
        boolean isComparable =
                code.instructions().size() == origin.code().instructions().size();
        return !isInLoop() || (isComparable && latest.follows(origin) && !canSkipOriginOnTheWayTo(position));
    }

    private boolean canSkipOriginOnTheWayTo(int goal) {
        BitSet reached = new BitSet();
        Deque<Integer> pending = new ArrayDeque<>(List.of(foreachBody().orElse(local.start())));
        while (!pending.isEmpty()) {
            int position = pending.pop();
            if (local.isInScopeAt(position) && !reached.get(position)) {
                reached.set(position);
                if (position != origin.position()) {
                    pending.addAll(origin.code().instruction(position).successors(position));
                }
            }
        }
        return reached.get(goal);
    }

    /** Where each round starts, if this is the key or value of a {@code foreach}. Those keep their registers throughout. */
    private OptionalInt foreachBody() {
        return scope().flatMap(position -> origin.code().instruction(position) instanceof Branch.Next next
                                && (next.key() == local.register() || next.key() + 1 == local.register())
                        ? IntStream.of(next.destination())
                        : IntStream.empty())
                .findFirst();
    }

    private IntStream scope() {
        return IntStream.range(local.start(), local.end());
    }
}
