package nuthatch.debugger.stepping;

import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.runtime.Prototype;

/** Keeps what has been worked out about the code of functions. An edit gives a function other code, which starts afresh. */
public final class CodeCache<T> {
    private record Entry<T>(FunctionCode code, T value) {}

    private final Map<Prototype, Entry<T>> entries = new WeakHashMap<>();
    private final Function<Prototype, T> analysis;

    public CodeCache(Function<Prototype, T> analysis) {
        this.analysis = analysis;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the instructions would cost as much as the analysis.
    public T of(Prototype function) {
        Entry<T> entry = entries.get(function);
        if (entry == null || entry.code != function.code()) {
            entry = new Entry<>(function.code(), analysis.apply(function));
            entries.put(function, entry);
        }
        return entry.value;
    }
}
