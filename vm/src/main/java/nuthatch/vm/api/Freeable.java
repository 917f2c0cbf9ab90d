package nuthatch.vm.api;

/** Memory from {@link HostOptions#allocator} that wants to know when its owner has died, after any release hook. */
public interface Freeable {
    void free();
}
