package nuthatch.vm.api;

import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Operators;

/** Rearranges the stack. */
public interface StackFunctions extends ApiChapter {
    @CFunction(
            c = "SQInteger sq_gettop(HSQUIRRELVM v)",
            about = """
                Gives the number of values in the current frame, which is also the index of the top one. In a native \
                it counts `this`, the arguments, the free variables and whatever has been pushed.""",
            done = "[{?return}The top of the frame is at index {return}|The frame is empty, so its top is 0].")
    default int getTop() {
        return slots().top();
    }

    @CFunction(
            c = "void sq_settop(HSQUIRRELVM v, SQInteger newtop)",
            stack = "value*top-newtop -- filler*newtop-top:null",
            about = """
                Pops values, or pushes nulls, until the frame holds `newtop` of them. With a top saved earlier, it \
                cleans up after any path through the code.""",
            done = "Set the top to {newtop}[ by popping {value}| by pushing {filler}|, where it already was].")
    default void setTop(int newTop) {
        Slots slots = slots();
        if (newTop < 0) {
            throw new ApiMisuse(
                    ApiMisuse.Kind.OUT_OF_RANGE, "The new top is a count of values, so it cannot be " + newTop + ".");
        }
        slots.pop(Math.max(0, slots.top() - newTop));
        while (slots.top() < newTop) {
            slots.push(Nil.NULL);
        }
    }

    @CFunction(
            c = "void sq_push(HSQUIRRELVM v, SQInteger idx)",
            stack = "value@idx; -- copy",
            about = "Pushes the value at `idx` again. An object is not copied: both slots then refer to it.",
            done = "Pushed {value} again, from index {idx}.")
    default void push(int index) {
        slots().push(slots().at(index));
    }

    @CFunction(
            c = "void sq_pop(HSQUIRRELVM v, SQInteger count)",
            stack = "value*count --",
            about = "Pops `count` values. An object that nothing else refers to is freed at once.",
            done = "Popped {value}.")
    default void pop(int count) {
        slots().pop(count);
    }

    @CFunction(
            c = "void sq_poptop(HSQUIRRELVM v)",
            stack = "value --",
            about = "Pops one value.",
            done = "Popped {value}.")
    default void popTop() {
        pop(1);
    }

    @CFunction(
            c = "void sq_remove(HSQUIRRELVM v, SQInteger idx)",
            stack = "value@idx --",
            about = "Takes the value at `idx` out of the stack. Those above it move down, so their indices change.",
            done = "Removed {value} from index {idx}.")
    default void remove(int index) {
        Slots slots = slots();
        int position = slots.checked(index);
        Object removed = slots.at(position);
        for (; position < slots.top(); position++) {
            slots.set(position, slots.at(position + 1));
        }
        slots.set(-1, removed);
        slots.pop(1);
    }

    @CFunction(
            c = "SQRESULT sq_reservestack(HSQUIRRELVM v, SQInteger size)",
            about = """
                Makes room for `size` more values. A push never makes the stack grow, so call this before pushing \
                hundreds.""",
            done = "Made room for {size} more values.")
    default boolean reserveStack(int size) {
        Slots slots = slots();
        if (size < 0) {
            return slots.fail("stack reservation size must not be negative");
        } else if (size > Fiber.MAX_SLOTS - slots.used()) {
            return slots.fail("stack overflow, cannot resize stack");
        }
        slots.reserve(size);
        return true;
    }

    @CFunction(
            c = "SQInteger sq_cmp(HSQUIRRELVM v)",
            stack = "right left -- right left",
            about = """
                Compares the top value with the one below it, as `<=>` does: the result is negative if the top one is \
                less. Values that cannot be compared give 0 and set the last error.""",
            done = "Compared {left} with {right}, which gave {return}.")
    default long compare() {
        Slots slots = slots();
        slots.require(2);
        return slots.ask(() -> Operators.compare(slots.fiber, slots.at(-1), slots.at(-2)))
                .orElse(0L);
    }
}
