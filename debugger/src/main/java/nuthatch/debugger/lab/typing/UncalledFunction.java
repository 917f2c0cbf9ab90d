package nuthatch.debugger.lab.typing;

/**
 * A function that was pasted without its caller, so that the Lab has to call it.
 *
 * @param isNative whether that is to be done through the VM
 */
public record UncalledFunction(Routine routine, boolean isNative) {}
