package nuthatch.vm.runtime;

import org.jspecify.annotations.Nullable;

/** A function, written in Quirrel or in Java. */
public sealed interface Callable permits Closure, NativeClosure {
    /** Empty for a native that was never named. */
    String name();

    /** Whether constant expressions may call it. */
    boolean isPure();

    /**
     * With {@code this} and any {@code vargv}. For a native it is the {@linkplain NativeSignature#count count} to
     * check.
     */
    int parameterCount();

    int freeVariableCount();

    /** As scripts and hosts are told it. Those of a native have no names of their own. */
    String freeVariableName(int index);

    Object freeVariable(int index);

    void setFreeVariable(int index, Object value);

    @Nullable
    String documentation();

    /** A copy that always gets the target of this reference as its {@code this}. */
    Callable boundTo(WeakRef environment);
}
