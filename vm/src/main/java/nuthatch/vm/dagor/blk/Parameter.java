package nuthatch.vm.dagor.blk;

import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.Tracer;

/** A named value in a block. */
final class Parameter extends BlkEntry {
    /** The name of an include that has been kept instead of followed. */
    static final String INCLUDE = "@include";

    private final String name;
    private BlkValue value;

    Parameter(Heap heap, long rank, String name, BlkValue value) {
        super(heap, rank);
        this.name = name;
        this.value = value;
    }

    @Override
    String name() {
        return name;
    }

    BlkValue value() {
        return value;
    }

    ValueType valueType() {
        return value.type();
    }

    /** Ignores a value of another type, except that integers mix: the parameter is then widened if it must be. */
    void assign(BlkValue given) {
        if (given instanceof BlkValue.Scalar scalar
                && scalar.content() instanceof Long number
                && valueType().isInteger()) {
            replace(
                    valueType() == ValueType.INT
                            ? BlkValue.integer(number)
                            : new BlkValue.Scalar(ValueType.INT64, number));
        } else if (given.type() == valueType()) {
            replace(given);
        }
    }

    private void replace(BlkValue replacement) {
        willChange();
        value = replacement;
    }

    @Override
    protected Runnable snapshot() {
        BlkValue old = value;
        return () -> value = old;
    }

    @Override
    protected void trace(Tracer tracer) {
        tracer.visit(name);
        if (value instanceof BlkValue.Scalar scalar) {
            tracer.visit(scalar.content());
        }
    }
}
