package nuthatch.vm.api;

import java.util.Objects;
import java.util.Optional;
import nuthatch.vm.bytecode.MemberLookup;
import nuthatch.vm.runtime.Delegating;
import nuthatch.vm.runtime.Dictionary;
import nuthatch.vm.runtime.Frozen;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.Iteration;
import nuthatch.vm.runtime.Members;
import nuthatch.vm.runtime.Metamethod;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Operators;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.Type;

/** Reads and changes the slots of tables, and of whatever else has keys. */
public interface SlotFunctions extends ApiChapter {
    @CFunction(
            c = "SQRESULT sq_get(HSQUIRRELVM v, SQInteger idx)",
            stack = "container@idx; key -- value",
            onFailure = "key --",
            fails = CFunction.Fails.BY_SCRIPT,
            about = """
                Looks up the key on top in the object at `idx`, as a script does: with its delegate, `_get` and the \
                methods of its type. The value replaces the key. A missing key is popped, and sets no error.""",
            done = "Looked up {key} in {container}, and replaced the key by {value}.",
            failed = "Found nothing for {key} in {container}.")
    default boolean get(int index) {
        return lookUp(index, MemberLookup.ANY);
    }

    @CFunction(
            c = "SQRESULT sq_rawget(HSQUIRRELVM v, SQInteger idx)",
            stack = "container@idx; key -- value",
            onFailure = "key --",
            fails = CFunction.Fails.BY_SCRIPT,
            about = "As `sq_get`, but looks only in the object itself: no delegate, no metamethod, no type method.",
            done = "Looked up {key} in {container} itself, and replaced the key by {value}.",
            failed = "Found nothing for {key} in {container} itself.")
    default boolean rawGet(int index) {
        return lookUp(index, MemberLookup.RAW);
    }

    private boolean lookUp(int index, MemberLookup lookup) {
        Slots slots = slots();
        Object container = slots.at(index);
        Optional<Object> value = slots.ask(
                        () -> Optional.ofNullable(Members.find(slots.fiber, container, slots.at(-1), lookup)))
                .flatMap(found -> found);
        if (value.isEmpty()) {
            slots.pop(1);
            return false;
        }
        return slots.attempt(() -> slots.set(-1, value.get()));
    }

    @CFunction(
            c = "SQRESULT sq_set(HSQUIRRELVM v, SQInteger idx)",
            stack = "container@idx:table|array|instance|userdata; key value --",
            about = """
                Changes a slot that exists, as a script's `=` does; `sq_newslot` makes one. On failure the key and the \
                value stay on the stack.""",
            done = "Set the slot {key} of {container} to {value}, and popped both.")
    default boolean set(int index) {
        Slots slots = slots();
        Object container = slots.at(index);
        slots.require(2);
        return slots.attempt(() -> {
            Members.set(slots.fiber, container, slots.at(-2), slots.at(-1));
            slots.pop(2);
        });
    }

    @CFunction(
            c = "SQRESULT sq_rawset(HSQUIRRELVM v, SQInteger idx)",
            stack = "container@idx:table|array|class|instance; key value --",
            onWrongType = "key value --",
            fails = CFunction.Fails.BY_CONTAINER,
            about = """
                Sets a slot with no delegate or metamethod; a table or a class gets the slot if it lacks it. On \
                failure the key and the value stay, unless the object is a locked class or has no slots at all.""",
            done = "Set the slot {key} of {container} itself to {value}, and popped both.")
    default boolean rawSet(int index) {
        Slots slots = slots();
        Object container = slots.at(index);
        slots.require(2);
        Object key = slots.at(-2);
        Object value = slots.at(-1);
        if (container instanceof Frozen) {
            return slots.fail(ScriptError.immutable(container).value());
        } else if (!RawSlots.hasRoomFor(container, key)) {
            return slots.fail(ScriptError.missingIndex(key).value());
        }
        boolean stored = slots.attempt(() -> RawSlots.store(slots.fiber, container, key, value));
        slots.pop(2);
        return stored;
    }

    @CFunction(
            c = "SQRESULT sq_newslot(HSQUIRRELVM v, SQInteger idx, SQBool isstatic)",
            stack = "container@idx:table|class; key value --",
            fails = CFunction.Fails.BY_CONTAINER,
            about = """
                Makes or changes a slot of the table or class at `idx`, as a script's `<-` does. With the key and the \
                value pushed, a table that was on top is at -3. `isstatic` matters only for a class.""",
            done = "Stored {value} under {key} in {container}, and popped both.")
    default boolean newSlot(int index, boolean isStatic) {
        Slots slots = slots();
        return slots.attempt(() -> {
            slots.requireOrFail(3);
            Object container = slots.at(index);
            if (!(Values.plain(container) instanceof Dictionary)) {
                throw new ScriptError("cannot add slot to '" + Values.typeName(container) + "'");
            }
            Members.newSlot(slots.fiber, container, slots.at(-2), slots.at(-1), isStatic);
            slots.pop(2);
        });
    }

    @CFunction(
            c = "SQRESULT sq_deleteslot(HSQUIRRELVM v, SQInteger idx, SQBool pushval)",
            stack = "table@idx:table; key -- value?pushval",
            onFailure = "key --",
            onWrongType = "--",
            about = """
                Deletes a slot of the table at `idx`, through `_delslot` if there is one. With `pushval`, its value \
                replaces the key. A missing key is popped, and fails.""",
            done = "Deleted {key} from {table}[, and replaced the key by {value}].")
    default boolean deleteSlot(int index, boolean pushValue) {
        Slots slots = slots();
        if (tableUnderKey(index).isEmpty()) {
            return false;
        }
        boolean deleted =
                slots.attempt(() -> slots.set(-1, Members.delete(slots.fiber, slots.at(index), slots.at(-1))));
        slots.pop(deleted && pushValue ? 0 : 1);
        return deleted;
    }

    @CFunction(
            c = "SQRESULT sq_rawdeleteslot(HSQUIRRELVM v, SQInteger idx, SQBool pushval)",
            stack = "table@idx:table; key -- value?pushval",
            fails = CFunction.Fails.BY_CONTAINER,
            about = "As `sq_deleteslot`, but with no metamethod. A missing key is no failure: its value is null.",
            done = "Deleted {key} from {table} itself[, and replaced the key by {value}].")
    default boolean rawDeleteSlot(int index, boolean pushValue) {
        Slots slots = slots();
        Optional<Table> table = tableUnderKey(index);
        return table.isPresent()
                && slots.attempt(() -> {
                    if (slots.at(index) instanceof Frozen) {
                        throw ScriptError.immutable(table.get());
                    }
                    Object key = slots.at(-1);
                    slots.set(-1, Objects.requireNonNullElse(table.get().get(key), Nil.NULL));
                    table.get().remove(key);
                    slots.pop(pushValue ? 0 : 1);
                });
    }

    private Optional<Table> tableUnderKey(int index) {
        Slots slots = slots();
        return slots.ask(() -> {
            slots.requireOrFail(2);
            return slots.typed(index, Type.TABLE, Table.class);
        });
    }

    @CFunction(
            c = "SQRESULT sq_next(HSQUIRRELVM v, SQInteger idx)",
            stack = "container@idx:table|array|string|class|instance|userdata; iterator -- iterator key value",
            kind = CFunction.Kind.QUESTION,
            about = """
                Takes one step of a `foreach`. Push null as the iterator; each success moves it on and pushes a key \
                and a value, which you pop. It fails at the end, and the iterator is still there to be popped.""",
            done = "Moved on in {container}, and pushed the key, {key}, and its value, {value}.",
            failed = "There is nothing more in {container}. The iterator stays on the stack.")
    default boolean next(int index) {
        Slots slots = slots();
        Object container = slots.at(index);
        if (Values.plain(container) instanceof Generator) {
            return slots.fail("cannot iterate a generator");
        }
        Optional<Iteration.Step> step = slots.ask(
                        () -> Optional.ofNullable(Iteration.next(slots.fiber, container, slots.at(-1))))
                .flatMap(found -> found);
        if (step.isEmpty() && Metamethod.NEXTI.of(Values.plain(container)) != null) {
            // The iterator is whatever the metamethod has returned.
            slots.set(-1, Nil.NULL);
        }
        step.ifPresent(found -> {
            slots.set(-1, found.cursor());
            slots.push(found.key());
            slots.push(found.value());
        });
        return step.isPresent();
    }

    @CFunction(
            c = "SQRESULT sq_clear(HSQUIRRELVM v, SQInteger idx, SQBool freemem = SQTrue)",
            stack = "container@idx:table|array;",
            about = "Empties a table or an array. `freemem` says whether its memory is given back too.",
            done = "Emptied {container}.")
    default boolean clear(int index, boolean freeMemory) {
        Object container = slots().plain(index);
        return slots().attempt(() -> Members.clear(container, freeMemory));
    }

    default boolean clear(int index) {
        return clear(index, true);
    }

    @CFunction(
            c = "SQRESULT sq_clone(HSQUIRRELVM v, SQInteger idx)",
            stack = "original@idx; -- copy",
            about = "Pushes a shallow copy of a table, an array or an instance, as a script's `clone` does.",
            done = "Pushed {copy}, a copy of {original}.")
    default boolean pushClone(int index) {
        return slots().pushAnswer(() -> Operators.copy(slots().fiber, slots().at(index)));
    }

    @CFunction(
            c = "SQRESULT sq_freeze(HSQUIRRELVM v, SQInteger idx)",
            stack = "object@idx:table|array|class|instance|userdata; -- frozen",
            fails = CFunction.Fails.BY_TYPE,
            about = """
                Pushes a reference to the same object through which it cannot be changed. The one at `idx` still can \
                change it.""",
            done = "Pushed a frozen reference to {object}.")
    default boolean freeze(int index) {
        return slots().pushAnswer(() -> Operators.freeze(slots().plain(index)));
    }

    @CFunction(
            c = "SQRESULT sq_freeze_inplace(HSQUIRRELVM v, SQInteger idx)",
            stack = "object@idx:table|array|class|instance|userdata;",
            fails = CFunction.Fails.BY_TYPE,
            about = "Freezes the reference at `idx`. Other references to the object can still change it.",
            done = "Froze the reference to {object} at index {idx}.")
    default boolean freezeInPlace(int index) {
        return slots().attempt(() -> slots().set(index, Operators.freeze(slots().plain(index))));
    }

    @CFunction(
            c = "SQRESULT sq_setdelegate(HSQUIRRELVM v, SQInteger idx)",
            stack = "object@idx:table|userdata; delegate:table|null --",
            about = """
                Pops a table and makes it the delegate of the table or userdata at `idx`; null takes the delegate \
                away. Slots that the object lacks, and its metamethods, are looked up there. Quirrel 4.53 has no \
                delegates: use a class there.""",
            done =
                    "Popped {delegate}[{?delegate} and made it the delegate of {object}|, so {object} now has no delegate].")
    default boolean setDelegate(int index) {
        Slots slots = slots();
        slots.requireFunction("sq_setdelegate");
        Object object = slots.plain(index);
        Object delegate = slots.plain(-1);
        return slots.attempt(() -> {
            if (!(object instanceof Delegating delegating) || !(delegate instanceof Table || delegate instanceof Nil)) {
                throw Slots.unexpectedType(object);
            } else if (!delegating.setDelegate(delegate instanceof Table table ? table : null)) {
                throw new ScriptError("delegate cycle");
            }
            slots.pop(1);
        });
    }

    @CFunction(
            c = "SQRESULT sq_getdelegate(HSQUIRRELVM v, SQInteger idx)",
            stack = "object@idx:table|userdata; -- delegate:table|null",
            fails = CFunction.Fails.BY_TYPE,
            about = "Pushes the delegate of a table or a userdata, or null if it has none. Only in Quirrel 4.38.",
            done =
                    "[{?delegate}Pushed {delegate}, the delegate of {object}|Pushed null, since {object} has no delegate].")
    default boolean getDelegate(int index) {
        slots().requireFunction("sq_getdelegate");
        return slots().pushAnswer(() -> Objects.requireNonNullElse(
                slots().expect(index, Delegating.class, "wrong type").delegate(), Nil.NULL));
    }
}
