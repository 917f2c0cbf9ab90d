package nuthatch.vm.api;

import org.jspecify.annotations.Nullable;

/** Hears that an object is about to be freed. */
@FunctionalInterface
@CType("typedef SQInteger (*SQRELEASEHOOK)(HSQUIRRELVM v, SQUserPointer p, SQInteger size);")
public interface ReleaseHook {
    /**
     * Runs once.
     *
     * @param pointer a userdata's payload, an instance's pointer, a class's type tag or a VM's foreign pointer
     * @param size that of a userdata, else 0
     */
    void release(HostVm v, @Nullable Object pointer, long size);
}
