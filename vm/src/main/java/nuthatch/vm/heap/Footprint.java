package nuthatch.vm.heap;

/** Native data that is no heap object and holds no values, but that a script can make large. */
public interface Footprint {
    /** Roughly the memory that it takes. */
    long bytes();
}
