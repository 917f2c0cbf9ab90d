package nuthatch.vm.runtime;

import java.util.Objects;
import java.util.function.Consumer;
import nuthatch.vm.bytecode.MemberLookup;
import org.jspecify.annotations.Nullable;

/** One step of {@code foreach}, over anything but a generator. */
public final class Iteration {
    /**
     * An element.
     *
     * @param cursor what to pass in for the next one
     */
    public record Step(Object key, Object value, Object cursor) {}

    private Iteration() {}

    /** The element after a cursor, which starts as {@link Nil#NULL}; null at the end. */
    public static @Nullable Step next(Fiber fiber, Object container, Object cursor) {
        return next(fiber, container, cursor, key -> {});
    }

    /** The same, but tells of the key that a {@code _nexti} gives before its value is read, which may fail. */
    static @Nullable Step next(Fiber fiber, Object container, Object cursor, Consumer<Object> onKey) {
        Object self = Values.plain(container);
        int position = Values.plain(cursor) instanceof Long integer ? (int) Math.max(0, integer) : 0;
        if (self instanceof Array array) {
            return position < array.size() ? step(container, (long) position, array.get(position), position) : null;
        } else if (self instanceof String string) {
            return position < string.length()
                    ? step(string, (long) position, (long) (byte) string.charAt(position), position)
                    : null;
        } else if (self instanceof Dictionary dictionary) {
            return entry(container, dictionary, position);
        }
        Object metamethod = Metamethod.NEXTI.of(self);
        Table delegate = self instanceof ScriptUserData data ? data.delegate() : null;
        if (metamethod != null) {
            return ask(fiber, metamethod, container, cursor, onKey);
        } else if (self instanceof Instance instance) {
            return entry(container, instance.scriptClass(), position);
        } else if (delegate != null) {
            return entry(container, delegate, position);
        }
        throw new ScriptError("cannot iterate " + Values.typeName(self));
    }

    /**
     * The quick way for tables, arrays and strings: copies the first element from a position on to two slots without
     * boxing it, and gives its position. Declines, with -1, at the end and for all that it leaves to {@link #next}.
     */
    static int load(Fiber fiber, int container, int from, int keySlot) {
        Object object = fiber.object(container);
        int frozen = fiber.frozenBit(container);
        if (object instanceof Table table) {
            int position = table.next(from);
            int index = position < 0 ? -1 : table.indexAt(position);
            if (index >= 0 && table.load(index, fiber, keySlot + 1, frozen)) {
                fiber.set(keySlot, table.keys.asAdded(index));
                fiber.tags[keySlot] |= (byte) frozen;
                return position;
            }
        } else if (object instanceof Array array
                && from < array.size()
                && array.load(from, fiber, keySlot + 1, frozen)) {
            fiber.setScalar(keySlot, Tag.INTEGER | frozen, from);
            return from;
        } else if (object instanceof String string && from < string.length()) {
            fiber.setInteger(keySlot, from);
            fiber.setInteger(keySlot + 1, (byte) string.charAt(from));
            return from;
        }
        return -1;
    }

    private static @Nullable Step entry(Object container, Dictionary entries, int from) {
        int position = entries.next(from);
        if (position < 0) {
            return null;
        }
        Object key = entries.keyAsAddedAt(position);
        Object value = Values.plain(container) instanceof Instance instance
                ? Objects.requireNonNull(instance.get(key))
                : entries.valueAt(position);
        return step(container, key, value, position);
    }

    private static @Nullable Step ask(
            Fiber fiber, Object metamethod, Object container, Object cursor, Consumer<Object> onKey) {
        Object key = Interpreter.invokeMetamethod(fiber, CallFlags.PLAIN, metamethod, container, cursor);
        if (Values.isNull(key)) {
            return null;
        }
        onKey.accept(key);
        String invalid = "_nexti returned an invalid idx";
        Object value;
        try {
            value = Members.find(fiber, container, key, MemberLookup.ANY);
        } catch (ScriptError error) {
            throw error.replacedBy(invalid);
        }
        if (value == null) {
            throw new ScriptError(invalid);
        }
        return new Step(Values.readThrough(container, key), value, key);
    }

    private static Step step(Object container, Object key, Object value, int position) {
        return new Step(Values.readThrough(container, key), Values.readThrough(container, value), position + 1L);
    }
}
