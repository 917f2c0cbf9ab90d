package nuthatch.vm.analysis.service;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is computed once, by the first thread that needs it. */
final class Memoized<T> implements Supplier<T> {
    private final Supplier<T> work;
    private @Nullable T result;

    Memoized(Supplier<T> work) {
        this.work = work;
    }

    @Override
    public synchronized T get() {
        if (result == null) {
            result = work.get();
        }
        return result;
    }
}
