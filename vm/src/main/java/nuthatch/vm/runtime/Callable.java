package nuthatch.vm.runtime;

/** A function, written in Quirrel or in Java. */
public sealed interface Callable permits Closure, NativeClosure {
    /** Empty for a native that was never named. */
    String name();

    /** Whether constant expressions may call it. */
    boolean isPure();

    /** A copy that always gets the target of this reference as its {@code this}. */
    Callable boundTo(WeakRef environment);
}
