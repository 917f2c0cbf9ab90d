package nuthatch.debugger.lab.event;

import org.jspecify.annotations.Nullable;

/**
 * A call that the Lab makes, with made-up arguments, of a function that was pasted without its caller.
 *
 * @param isNative whether it is called through the VM
 * @param failure the call of the API that the Lab makes fail this time, if there is one
 */
public record SyntheticCall(
        String function, boolean isNative, @Nullable InjectedFailure failure) {
    public record InjectedFailure(String function, HostPosition place) {}
}
