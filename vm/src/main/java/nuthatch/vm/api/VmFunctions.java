package nuthatch.vm.api;

import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import org.jspecify.annotations.Nullable;

/** Sets a VM up: its tables, its output, and the host's own pointers. */
public interface VmFunctions extends ApiChapter {
    @CFunction(
            c = "SQRESULT sq_setroottable(HSQUIRRELVM v)",
            stack = "table:table|null --",
            fails = CFunction.Fails.BY_TYPE,
            about = "Pops a table and makes it this thread's root table. In Nuthatch, null stands for an empty one.",
            done = "Popped a table and made it the root table.")
    default boolean setRootTable() {
        Slots slots = slots();
        return slots.attempt(() -> {
            slots.fiber.setRootTable(
                    slots.plain(-1) instanceof Nil
                            ? new Table(slots.heap())
                            : slots.expect(-1, Table.class, "invalid type"));
            slots.pop(1);
        });
    }

    @CFunction(
            c = "SQRESULT sq_setconsttable(HSQUIRRELVM v)",
            stack = "table:table --",
            fails = CFunction.Fails.BY_TYPE,
            about = "Pops a table and makes it the table of global constants.",
            done = "Popped a table and made it the const table.")
    default boolean setConstTable() {
        Slots slots = slots();
        return slots.attempt(() -> {
            slots.fiber.vm().setConstants(slots.expect(-1, Table.class, "invalid type, expected table"));
            slots.pop(1);
        });
    }

    @CFunction(
            c = "void sq_setprintfunc(HSQUIRRELVM v, SQPRINTFUNCTION printfunc, SQPRINTFUNCTION errfunc)",
            about = """
                Sets the functions that take what scripts print, and their errors. The C library starts with none, \
                and prints nothing; Nuthatch starts with two.""",
            done =
                    "Output now goes [{?printfunc}to {printfunc}|nowhere], and errors go [{?errfunc}to {errfunc}|nowhere].")
    default void setPrintFunctions(@Nullable PrintFunction print, @Nullable PrintFunction error) {
        slots().fiber.vm().setOutput(new HostOutput(slots().embedding, print, error));
    }

    @CFunction(
            c = "SQPRINTFUNCTION sq_getprintfunc(HSQUIRRELVM v)",
            about = "Gives the function that takes what scripts print, or null.",
            done = "The print function is {return}.")
    default @Nullable PrintFunction getPrintFunction() {
        return slots().fiber.vm().ownOutput() instanceof HostOutput output ? output.printFunction() : null;
    }

    @CFunction(
            c = "SQPRINTFUNCTION sq_geterrorfunc(HSQUIRRELVM v)",
            about = "Gives the function that takes the text of errors, or null.",
            done = "The error function is {return}.")
    default @Nullable PrintFunction getErrorFunction() {
        return slots().fiber.vm().ownOutput() instanceof HostOutput output ? output.errorFunction() : null;
    }

    @CFunction(
            c = "void sq_setforeignptr(HSQUIRRELVM v, SQUserPointer p)",
            about = "Keeps an address of the host's with this thread, where its natives can find it.",
            done = "The foreign pointer of {v} is now {p}.")
    default void setForeignPointer(@Nullable Object pointer) {
        slots().attachment.setPointer(pointer);
    }

    @CFunction(
            c = "SQUserPointer sq_getforeignptr(HSQUIRRELVM v)",
            about = "Gives the address that the host keeps with this thread. A new thread starts with null.",
            done = "The foreign pointer of {v} is {return}.")
    default @Nullable Object getForeignPointer() {
        return slots().attachment.pointer();
    }

    @CFunction(
            c = "void sq_setsharedforeignptr(HSQUIRRELVM v, SQUserPointer p)",
            about = "Keeps an address of the host's with the VM, for all its threads.",
            done = "The shared foreign pointer is now {p}.")
    default void setSharedForeignPointer(@Nullable Object pointer) {
        slots().embedding.shared.setPointer(pointer);
    }

    @CFunction(
            c = "SQUserPointer sq_getsharedforeignptr(HSQUIRRELVM v)",
            about = "Gives the address that the host keeps with the VM, for all its threads.",
            done = "The shared foreign pointer is {return}.")
    default @Nullable Object getSharedForeignPointer() {
        return slots().embedding.shared.pointer();
    }

    @CFunction(
            c = "void sq_setvmreleasehook(HSQUIRRELVM v, SQRELEASEHOOK hook)",
            about = "Has `hook` called with the foreign pointer when this thread is freed.",
            done = "The release hook of {v} is now {hook}.")
    default void setVmReleaseHook(@Nullable ReleaseHook hook) {
        slots().attachment.setHook(hook);
        slots().embedding.watch(slots());
    }

    @CFunction(
            c = "SQRELEASEHOOK sq_getvmreleasehook(HSQUIRRELVM v)",
            about = "Gives this thread's release hook, or null.",
            done = "The release hook of {v} is {return}.")
    default @Nullable ReleaseHook getVmReleaseHook() {
        return slots().attachment.hook();
    }

    @CFunction(
            c = "void sq_setsharedreleasehook(HSQUIRRELVM v, SQRELEASEHOOK hook)",
            about = "Has `hook` called with the shared foreign pointer when the VM is closed.",
            done = "The shared release hook is now {hook}.")
    default void setSharedReleaseHook(@Nullable ReleaseHook hook) {
        slots().embedding.shared.setHook(hook);
    }

    @CFunction(
            c = "SQRELEASEHOOK sq_getsharedreleasehook(HSQUIRRELVM v)",
            about = "Gives the shared release hook, or null.",
            done = "The shared release hook is {return}.")
    default @Nullable ReleaseHook getSharedReleaseHook() {
        return slots().embedding.shared.hook();
    }
}
