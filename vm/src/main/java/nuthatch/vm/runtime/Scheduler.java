package nuthatch.vm.runtime;

/** Runs async functions. The {@code async} library gives the VM one. */
public interface Scheduler {
    /** Makes a task of a call of an async function, and gives its future. The caller's frame is still current. */
    Object launch(Fiber fiber, Generator body);

    /** Called whenever an error reaches script frames, before they unwind, so that its trace can be recorded. */
    void unwinding(Fiber fiber, ScriptError error);
}
