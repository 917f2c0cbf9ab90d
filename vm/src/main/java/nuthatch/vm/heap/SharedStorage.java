package nuthatch.vm.heap;

/** Memory that several heap objects may share, and that is no object itself. An estimate of sizes counts it once. */
public abstract class SharedStorage {
    /** That of the last {@link SizeEstimator} that has counted this. */
    int mark;

    /** Roughly the memory that this takes, without what it passes to {@link #traceMemory}. */
    protected abstract long footprint();

    /** Passes on the values and the large arrays that this keeps in memory. */
    protected abstract void traceMemory(Tracer tracer);
}
