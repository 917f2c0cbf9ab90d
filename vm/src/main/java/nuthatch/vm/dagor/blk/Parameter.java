package nuthatch.vm.dagor.blk;

import nuthatch.vm.heap.Heap;
import nuthatch.vm.heap.Tracer;

/** A named value in a block. */
final class Parameter extends Entry {
    /** The name of an include that has been kept instead of followed. */
    static final String INCLUDE = "@include";

    private final String name;
    private Value value;

    Parameter(Heap heap, long rank, String name, Value value) {
        super(heap, rank);
        this.name = name;
        this.value = value;
    }

    @Override
    String name() {
        return name;
    }

    Value value() {
        return value;
    }

    ValueType valueType() {
        return value.type();
    }

    /** Ignores a value of another type, except that integers mix: the parameter is then widened if it must be. */
    void assign(Value given) {
        if (given instanceof Value.Scalar scalar
                && scalar.content() instanceof Long number
                && valueType().isInteger()) {
            replace(valueType() == ValueType.INT ? Value.integer(number) : new Value.Scalar(ValueType.INT64, number));
        } else if (given.type() == valueType()) {
            replace(given);
        }
    }

    private void replace(Value replacement) {
        willChange();
        value = replacement;
    }

    @Override
    protected Runnable snapshot() {
        Value old = value;
        return () -> value = old;
    }

    @Override
    protected void trace(Tracer tracer) {
        tracer.visit(name);
        if (value instanceof Value.Scalar scalar) {
            tracer.visit(scalar.content());
        }
    }
}
