package nuthatch.vm.api;

import java.util.function.Consumer;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.syntax.Type;

/** Makes and edits arrays. Their elements are read with {@code get} and changed with {@code set}, and count from 0. */
public interface ArrayFunctions extends ApiChapter {
    @CFunction(
            c = "void sq_newarray(HSQUIRRELVM v, SQInteger size)",
            stack = "-- array:array",
            about = "Makes an array of `size` nulls and pushes it. To fill it by appending, make it with 0.",
            done = "Made {array} of size {size} and pushed it.")
    default void newArray(int size) {
        if (size < 0 || size > Array.MAX_SIZE) {
            throw new ApiMisuse(
                    ApiMisuse.Kind.NOT_ALLOWED, "An array holds from 0 to " + Array.MAX_SIZE + " elements.");
        }
        Array array = new Array(slots().heap(), size);
        array.resize(size, Nil.NULL);
        slots().push(array);
    }

    @CFunction(
            c = "SQRESULT sq_arrayappend(HSQUIRRELVM v, SQInteger idx)",
            stack = "array@idx:array; value --",
            fails = CFunction.Fails.BY_TYPE,
            about = "Pops a value and adds it to the end of the array at `idx`.",
            done = "Popped {value} and appended it to {array}.")
    default boolean arrayAppend(int index) {
        return edit(index, 2, array -> {
            array.add(slots().at(-1));
            slots().take(1);
        });
    }

    @CFunction(
            c = "SQRESULT sq_arrayinsert(HSQUIRRELVM v, SQInteger idx, SQInteger position)",
            stack = "array@idx:array; value --",
            onFailure = "value --",
            onWrongType = "--",
            about = """
                Pops a value and inserts it into the array at `idx`, before the element at `position`. The value is \
                popped even if the position is out of range.""",
            done = "Popped {value} and inserted it into {array} at {position}.")
    default boolean arrayInsert(int index, int position) {
        return edit(index, 1, array -> {
            Object value = slots().take(1).get(0);
            array.insert(within(position, array.size() + 1), value);
        });
    }

    @CFunction(
            c = "SQRESULT sq_arraypop(HSQUIRRELVM v, SQInteger idx, SQBool pushval)",
            stack = "array@idx:array; -- value?pushval",
            about = "Removes the last element of the array at `idx`, and pushes it if `pushval` is true.",
            done = "Removed the last element of {array}[ and pushed it: {value}].")
    default boolean arrayPop(int index, boolean pushValue) {
        return edit(index, 1, array -> {
            if (array.size() == 0) {
                throw new ScriptError("empty array");
            } else if (pushValue) {
                slots().push(array.getRaw(array.size() - 1));
            }
            array.remove(array.size() - 1);
        });
    }

    @CFunction(
            c = "SQRESULT sq_arrayremove(HSQUIRRELVM v, SQInteger idx, SQInteger position)",
            stack = "array@idx:array;",
            about = "Removes the element at `position` from the array at `idx`.",
            done = "Removed element {position} of {array}.")
    default boolean arrayRemove(int index, int position) {
        return edit(index, 1, array -> array.remove(within(position, array.size())));
    }

    @CFunction(
            c = "SQRESULT sq_arrayresize(HSQUIRRELVM v, SQInteger idx, SQInteger newsize)",
            stack = "array@idx:array;",
            about = "Cuts the array at `idx` to `newsize` elements, or fills it up with nulls.",
            done = "Resized {array} to {newsize}.")
    default boolean arrayResize(int index, int newSize) {
        return edit(index, 1, array -> {
            if (newSize < 0) {
                throw new ScriptError("negative size");
            }
            array.resize(newSize, Nil.NULL);
        });
    }

    @CFunction(
            c = "SQRESULT sq_arrayreverse(HSQUIRRELVM v, SQInteger idx)",
            stack = "array@idx:array;",
            about = "Reverses the array at `idx` in place.",
            done = "Reversed {array}.")
    default boolean arrayReverse(int index) {
        return edit(index, 1, array -> {
            for (int low = 0, high = array.size() - 1; low < high; low++, high--) {
                Object swapped = array.getRaw(low);
                array.set(low, array.getRaw(high));
                array.set(high, swapped);
            }
        });
    }

    /** As in C, a frozen reference does not stop these. */
    private boolean edit(int index, int neededSlots, Consumer<Array> change) {
        Slots slots = slots();
        return slots.attempt(() -> {
            slots.requireOrFail(neededSlots);
            change.accept(slots.typed(index, Type.ARRAY, Array.class));
        });
    }

    private static int within(int position, int limit) {
        if (position < 0 || position >= limit) {
            throw new ScriptError("index out of range");
        }
        return position;
    }
}
