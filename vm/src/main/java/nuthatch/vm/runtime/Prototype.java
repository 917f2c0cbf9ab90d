package nuthatch.vm.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A compiled function, shared by all its closures. Its only state is the values of its {@code static} expressions. */
public final class Prototype extends Container {
    private final FunctionHeader header;
    private final Code code;
    final int registerCount;
    final int plainCount;
    final boolean hasTypedParameters;

    /** What runs at each position: the compiled instruction, or a probe around it. */
    final Instruction[] instructions;

    @Nullable
    Unit unit;

    public Prototype(Heap heap, FunctionHeader header, Code code) {
        super(heap, code.memoCount());
        this.header = header;
        this.code = code;
        registerCount = code.registerCount();
        boolean typed = false;
        for (FunctionHeader.Parameter parameter : header.parameters()) {
            typed |= !parameter.type().isAny();
        }
        hasTypedParameters = typed;
        plainCount = typed || header.rest() != null || header.has(FunctionHeader.Trait.GENERATOR)
                ? -1
                : header.parameterRegisters();
        instructions = code.instructions().toArray(new Instruction[0]);
        link();
    }

    public FunctionHeader header() {
        return header;
    }

    public Code code() {
        return code;
    }

    /** The source that it is part of; null until all of that has been compiled. */
    public @Nullable Unit unit() {
        return unit;
    }

    /** This prototype and those of all the functions written inside it. */
    public List<Prototype> withNested() {
        List<Prototype> all = new ArrayList<>(List.of(this));
        for (int index = 0; index < all.size(); index++) {
            for (HeapObject constant : all.get(index).code.constants()) {
                if (constant instanceof Prototype nested) {
                    all.add(nested);
                }
            }
        }
        return all;
    }

    /** Makes each {@code static} expression of this function evaluate again. */
    public void resetMemos() {
        clearRange(0, capacity());
    }

    /** Puts a probe before each of the given positions, and removes all others. */
    void probe(IntPredicate wanted) {
        boolean changed = false;
        for (int position = 0; position < instructions.length; position++) {
            Instruction compiled = code.instructions().get(position);
            boolean probed = instructions[position] instanceof Probe;
            if (wanted.test(position) != probed) {
                instructions[position] = probed ? compiled : new Probe(compiled);
                changed = true;
            }
        }
        if (changed) {
            link();
        }
    }

    private void link() {
        for (int position = 0; position < instructions.length; position++) {
            instructions[position].link(position, instructions);
        }
    }

    @Override
    protected void trace(Tracer tracer) {
        super.trace(tracer);
        code.constants().forEach(tracer::visit);
    }
}
