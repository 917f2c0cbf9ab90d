package nuthatch.vm.dagor.math;

import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Vm;

/** A VM's generator of random numbers: a hash of a counter, its seed. As in csq, every run starts from the same seed. */
final class RandomSequence extends HeapObject {
    private static final String KEY = "dagor.random";
    private static final int FIRST_SEED = 1_233_453_241;
    private static final int GOLDEN_STEP = 0x9E3779B9;

    private int seed = FIRST_SEED;

    private RandomSequence(Heap heap) {
        super(heap);
    }

    static RandomSequence of(Vm vm) {
        if (vm.internals().getRaw(KEY) instanceof RandomSequence known) {
            return known;
        }
        RandomSequence sequence = new RandomSequence(vm.heap());
        vm.internals().put(KEY, sequence);
        return sequence;
    }

    int seed() {
        return seed;
    }

    void setSeed(int seed) {
        willChange();
        this.seed = seed;
    }

    /** Any 32 bits. */
    int nextBits() {
        setSeed(seed + GOLDEN_STEP);
        long product = Integer.toUnsignedLong(seed ^ seed >>> 16) * 0x21F0AAAD;
        return (int) (product >>> 32 ^ product);
    }

    /** From 0 up to but without 1, in 23 bits. */
    float nextFloat() {
        return (nextBits() >>> 9) * 0x1p-23f;
    }

    /** From the start up to but without the end. A range that runs backwards wraps around the 32 bits. */
    int nextInt(int start, int end) {
        long scaled = Integer.toUnsignedLong(nextBits()) * Integer.toUnsignedLong(end - start);
        return start + (int) (scaled >>> 32);
    }

    /** A number from a normal distribution. Unlike the other methods, it advances the seed as C's {@code rand} does. */
    float next(Gaussian distribution) {
        setSeed(seed * 1_103_515_245 + 12_345);
        return distribution.at(seed >>> 16 & 0x7FFF);
    }

    @Override
    protected Runnable snapshot() {
        int oldSeed = seed;
        return () -> seed = oldSeed;
    }

    @Override
    protected void trace(Tracer tracer) {
        // It holds no values.
    }
}
