package nuthatch.vm.runtime;

import nuthatch.vm.bytecode.MemberLookup;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.VersionDifference;
import org.jspecify.annotations.Nullable;

/** Reads and writes the slots of any value as scripts do: with delegates, metamethods, type methods and freezing. */
public final class Members {
    private Members() {}

    private static Object get(Fiber fiber, Object container, Object key, MemberLookup lookup) {
        Object value = find(fiber, container, key, lookup);
        if (value == null) {
            throw ScriptError.missingIndex(key);
        }
        return value;
    }

    /** The value of a slot, or null if there is none. */
    public static @Nullable Object find(Fiber fiber, Object container, Object key, MemberLookup lookup) {
        return find(fiber, container, key, lookup, CallFlags.NULL_IS_ABSENCE);
    }

    /** Quirrel's {@code in}, to which a failing {@code _get} means no. */
    static boolean contains(Fiber fiber, Object container, Object key) {
        try {
            return find(fiber, container, key, MemberLookup.OWN, CallFlags.NULL_IS_ABSENCE | CallFlags.CATCHES) != null;
        } catch (ScriptError failure) {
            return false;
        }
    }

    private static @Nullable Object find(Fiber fiber, Object container, Object key, MemberLookup lookup, int flags) {
        Object self = Values.plain(container);
        Object value = null;
        if (lookup != MemberLookup.TYPE_METHOD) {
            if (Values.plain(key) instanceof Number number && (self instanceof Array || self instanceof String)) {
                return element(container, number.longValue());
            } else if (self instanceof Dictionary dictionary) {
                value = dictionary.get(key);
            } else if (self instanceof Instance instance) {
                value = instance.get(key);
            }
            if (value == null && lookup != MemberLookup.RAW) {
                value = fallBack(fiber, container, key, flags);
            }
        }
        if (value == null
                && (lookup == MemberLookup.ANY || lookup == MemberLookup.TYPE_METHOD)
                && !(self instanceof UserPointer)) {
            value = fiber.vm.typeClass(Values.typeOf(self)).get(key);
        }
        return value == null ? null : Values.readThrough(container, value);
    }

    private static @Nullable Object element(Object container, long index) {
        if (Values.plain(container) instanceof Array array) {
            return index < 0 || index >= array.size() ? null : Values.readThrough(container, array.get((int) index));
        }
        String string = (String) Values.plain(container);
        long offset = index < 0 ? index + string.length() : index;
        return offset < 0 || offset >= string.length() ? null : Long.valueOf((byte) string.charAt((int) offset));
    }

    private static @Nullable Object fallBack(Fiber fiber, Object container, Object key, int flags) {
        Table delegate = Delegating.delegateOf(Values.plain(container));
        Object inherited = delegate == null ? null : find(fiber, delegate, key, MemberLookup.ANY, flags);
        return inherited != null ? inherited : ask(fiber, Metamethod.GET, flags, container, key);
    }

    /**
     * Calls {@code _get} or {@code _set}; null if there is none or it throws null to say that there is no such slot.
     */
    private static @Nullable Object ask(Fiber fiber, Metamethod metamethod, int flags, Object... arguments) {
        Object function = metamethod.of(arguments[0]);
        try {
            return function == null ? null : Interpreter.invokeMetamethod(fiber, flags, function, arguments);
        } catch (ScriptError error) {
            Object thrown = Values.plain(error.value());
            if (thrown instanceof Nil) {
                return null;
            } else if (fiber.metamethodLevels > 0) {
                throw error;
            }
            throw error.replacedBy("Error in '" + metamethod.scriptName() + "' metamethod: "
                    + (thrown instanceof String text ? text : ValueText.quoted(thrown)));
        }
    }

    /** Quirrel's {@code =} on a slot, which must exist. */
    public static void set(Fiber fiber, Object container, Object key, Object value) {
        if (!trySet(fiber, container, key, value)) {
            throw ScriptError.missingIndex(key);
        }
    }

    private static boolean trySet(Fiber fiber, Object container, Object key, Object value) {
        requireMutable(container);
        if (container instanceof Array array) {
            if (!(Values.plain(key) instanceof Number number)) {
                throw badIndex(container, key);
            }
            boolean inside = number.longValue() >= 0 && number.longValue() < array.size();
            if (inside) {
                array.set((int) number.longValue(), value);
            }
            return inside;
        } else if (container instanceof Table table) {
            Table delegate = table.delegate();
            if (table.replace(key, value) || (delegate != null && trySet(fiber, delegate, key, value))) {
                return true;
            }
        } else if (container instanceof Instance instance) {
            if (instance.set(key, value)) {
                return true;
            }
        } else if (!(container instanceof ScriptUserData)) {
            throw new ScriptError("trying to set '" + Values.typeName(container) + "'");
        }
        return ask(fiber, Metamethod.SET, CallFlags.NULL_IS_ABSENCE, container, key, value) != null;
    }

    /** Quirrel's {@code <-}. Only classes have static slots. */
    public static void newSlot(Fiber fiber, Object container, Object key, Object value, boolean isStatic) {
        requireMutable(container);
        if (container instanceof ScriptClass type) {
            define(fiber, type, key, value, isStatic);
            return;
        } else if (!(container instanceof Table || container instanceof Instance)) {
            throw badIndex(container, key);
        }
        Object metamethod = Metamethod.NEWSLOT.of(container);
        if (container instanceof Table table && (metamethod == null || table.contains(key))) {
            table.put(key, value);
        } else if (metamethod != null) {
            Interpreter.invokeMetamethod(fiber, CallFlags.PLAIN, metamethod, container, key, value);
        } else {
            throw new ScriptError("class instances do not support the new slot operator");
        }
    }

    /** Adds a member to a class or replaces one, if this version of Quirrel lets a script do so. */
    public static void define(Fiber fiber, ScriptClass type, Object key, Object value, boolean isStatic) {
        LanguageVersion version = fiber.vm.version();
        if (type.isLocked()
                && !version.has(VersionDifference.OPEN_LOCKED_CLASSES)
                && (isStatic || Values.plain(value) instanceof Callable)) {
            throw ScriptClass.lockedError().withHelp(version.hint(VersionDifference.OPEN_LOCKED_CLASSES));
        }
        type.define(key, value, isStatic);
    }

    /** Quirrel's {@code delete}, which gives the value that was there. */
    public static Object delete(Fiber fiber, Object container, Object key) {
        requireMutable(container);
        Object metamethod = Metamethod.DELSLOT.of(container);
        if (metamethod != null) {
            return Interpreter.invokeMetamethod(fiber, CallFlags.PLAIN, metamethod, container, key);
        } else if (container instanceof Table table) {
            Object value = get(fiber, table, key, MemberLookup.RAW);
            table.remove(key);
            return value;
        } else if (container instanceof Instance || container instanceof ScriptUserData) {
            throw new ScriptError("cannot delete a slot from " + Values.typeName(container));
        }
        throw new ScriptError("attempt to delete a slot from a " + Values.typeName(container));
    }

    /** Empties a table or an array, which is given without its frozen bit. */
    public static void clear(Object plain, boolean resize) {
        if (plain instanceof Table table) {
            table.clear(resize);
        } else if (plain instanceof Array array) {
            array.resize(0, Nil.NULL);
        } else {
            throw new ScriptError("clear only works on table and array");
        }
    }

    private static void requireMutable(Object container) {
        if (container instanceof Frozen) {
            throw ScriptError.immutable(container);
        }
    }

    private static ScriptError badIndex(Object container, Object key) {
        return new ScriptError("indexing " + Values.typeName(container) + " with " + Values.typeName(key));
    }
}
