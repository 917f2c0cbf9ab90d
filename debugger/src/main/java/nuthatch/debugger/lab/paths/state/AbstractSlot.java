package nuthatch.debugger.lab.paths.state;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.vm.syntax.TypeMask;

/**
 * One slot that the function has pushed, or a run of them.
 *
 * @param count 1, or a sum for a run
 * @param origin where it was pushed; for a run that a loop has left, the loop
 * @param type the symbol for what {@code sq_gettype} says of it
 * @param loop the innermost loop of which a whole round has left it behind
 */
public record AbstractSlot(
        Linear count,
        Extent origin,
        String text,
        String type,
        TypeMask types,
        Set<Trait> traits,
        Optional<Extent> loop) {

    public enum Trait {
        /** It stands for the rounds of a loop. */
        RUN,
        /** The function has made it, so it is not frozen and has no delegate. */
        NEW,
        /** It was at hand without the stack, as the root table is, or an object in a handle. */
        FETCHED,
        /** It has served: it was read, called or looked into, or was for a call that failed. */
        SPENT,
        CALLED,
        /** The host has a pointer into it. */
        BORROWED,
        ITERATOR
    }

    public static AbstractSlot unknown(Linear count, Extent origin, String text, String type) {
        return new AbstractSlot(count, origin, text, type, TypeMask.ANY, Set.of(), Optional.empty());
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public AbstractSlot with(Trait trait) {
        Set<Trait> more = new HashSet<>(traits);
        more.add(trait);
        return new AbstractSlot(count, origin, text, type, types, more, loop);
    }

    public AbstractSlot ofTypes(TypeMask known) {
        return new AbstractSlot(count, origin, text, type, known, traits, loop);
    }

    /** What the null for an iteration becomes. */
    public AbstractSlot asIterator() {
        return new AbstractSlot(
                count, origin, "the iterator", type, TypeMask.ANY, Set.of(Trait.ITERATOR, Trait.SPENT), loop);
    }

    public AbstractSlot leftBy(Optional<Extent> round) {
        return new AbstractSlot(count, origin, text, type, types, traits, round);
    }

    AbstractSlot counting(Linear rest) {
        return new AbstractSlot(rest, origin, text, type, types, traits, loop);
    }

    AbstractSlot join(AbstractSlot other) {
        return equals(other)
                ? this
                : new AbstractSlot(
                        count, origin, "", type + other.type.hashCode(), types.or(other.types), Set.of(), loop);
    }
}
