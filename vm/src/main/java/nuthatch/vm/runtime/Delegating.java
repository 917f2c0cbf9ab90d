package nuthatch.vm.runtime;

import org.jspecify.annotations.Nullable;

/** A table or userdata, which a host can give a delegate: a table with its metamethods and fallback slots. */
public sealed interface Delegating permits Table, ScriptUserData {
    @Nullable
    Table delegate();

    /** Refuses, with false, a delegate that would close a cycle. */
    boolean setDelegate(@Nullable Table delegate);

    /** That of any plain value. It tests for classes, since the JVM is slow to find that one lacks an interface. */
    static @Nullable Table delegateOf(Object plain) {
        return plain instanceof Table table
                ? table.delegate()
                : plain instanceof ScriptUserData data ? data.delegate() : null;
    }
}
