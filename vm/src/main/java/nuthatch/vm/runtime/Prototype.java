package nuthatch.vm.runtime;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import org.jspecify.annotations.Nullable;

/**
 * A compiled function, shared by all its closures. Scripts change only the values of its {@code static} expressions. A
 * {@link HotSwap} may replace its code.
 */
public final class Prototype extends Container {
    /** With its op, its info and its share of the source. */
    private static final int INSTRUCTION_BYTES = 184;

    private FunctionHeader header;
    private FunctionCode code;
    private List<HeapObject> constants;
    int registerCount;
    int plainCount;
    boolean hasTypedParameters;

    ExecutableCode executable;

    /** Its {@link ExecutableCode#ops}, one step nearer. */
    Op[] ops;

    /** See {@link #exposeRegisters}. It is not rewound. */
    boolean hasExposedRegisters;

    @Nullable
    CompilationUnit unit;

    public Prototype(Vm vm, FunctionHeader header, FunctionCode code, List<HeapObject> constants) {
        super(vm.heap(), code.memoCount());
        load(header, code, constants, vm.tiering(), vm.instruments);
    }

    private void load(
            FunctionHeader header,
            FunctionCode code,
            List<HeapObject> constants,
            Tiering tiering,
            Instrument[] instruments) {
        this.header = header;
        this.code = code;
        this.constants = constants;
        registerCount = code.registerCount();
        boolean typed = false;
        for (FunctionHeader.Parameter parameter : header.parameters()) {
            typed |= !parameter.type().isAny();
        }
        hasTypedParameters = typed;
        plainCount = typed || header.rest() != null || header.has(FunctionHeader.Trait.GENERATOR)
                ? -1
                : header.parameterRegisters();
        executable = new ExecutableCode(this, constants, tiering, instruments);
        ops = executable.ops;
    }

    public FunctionHeader header() {
        return header;
    }

    /** For a host to mark it as pure or give it a docstring; how it is called must stay the same. */
    public void setHeader(FunctionHeader changed) {
        willChange();
        header = changed;
    }

    void relabel(FunctionHeader newHeader, FunctionCode sameCode) {
        willChange();
        header = newHeader;
        code = sameCode;
    }

    /** No instrument measures a run that can be edited. */
    void replaceCode(
            FunctionHeader newHeader, FunctionCode newCode, List<HeapObject> newConstants, boolean keepsMemos) {
        willChange();
        if (!keepsMemos) {
            resetMemos();
        }
        setCapacity(newCode.memoCount());
        executable.suspend();
        load(newHeader, newCode, newConstants, executable.tiering, new Instrument[0]);
        // Its frames go on in the midst of it.
        executable.assemble();
    }

    @Override
    protected Runnable snapshot() {
        Runnable contents = super.snapshot();
        FunctionHeader oldHeader = header;
        FunctionCode oldCode = code;
        List<HeapObject> oldConstants = constants;
        CompilationUnit oldUnit = unit;
        int oldPlainCount = plainCount;
        boolean hadTypedParameters = hasTypedParameters;
        ExecutableCode oldExecutable = executable;
        return () -> {
            contents.run();
            header = oldHeader;
            code = oldCode;
            constants = oldConstants;
            unit = oldUnit;
            registerCount = oldCode.registerCount();
            plainCount = oldPlainCount;
            hasTypedParameters = hadTypedParameters;
            if (!oldExecutable.equals(executable)) {
                executable.suspend();
                executable = oldExecutable;
                ops = executable.ops;
                executable.assemble();
            }
        };
    }

    public FunctionCode code() {
        return code;
    }

    /** The heap objects that its instructions refer to, the prototypes of nested functions among them. */
    public List<HeapObject> constants() {
        return constants;
    }

    /** The source that it is part of; null until all of that has been compiled. */
    public @Nullable CompilationUnit unit() {
        return unit;
    }

    /** This prototype and those of all the functions written inside it. */
    public List<Prototype> withNested() {
        List<Prototype> all = new ArrayList<>(List.of(this));
        for (int index = 0; index < all.size(); index++) {
            for (HeapObject constant : all.get(index).constants) {
                if (constant instanceof Prototype nested) {
                    all.add(nested);
                }
            }
        }
        return all;
    }

    /** Comes before a debugger or a host changes a register of one of its frames, which compiled code would miss. */
    void exposeRegisters() {
        hasExposedRegisters = true;
        executable.discardUnlessExposed();
    }

    /** Makes each {@code static} expression of this function evaluate again. */
    public void resetMemos() {
        clearRange(0, capacity());
    }

    @Override
    protected long footprint() {
        return super.footprint() + (long) INSTRUCTION_BYTES * ops.length;
    }

    @Override
    void traceLinks(Tracer tracer) {
        constants.forEach(tracer::visit);
    }

    @Override
    protected void traceMemory(Tracer tracer) {
        super.traceMemory(tracer);
        if (unit != null) {
            tracer.visit(unit.topLevel());
            tracer.visit(unit.bindings());
            tracer.visit(header.source().code());
            if (equals(unit.topLevel())) {
                unit.constants().forEach(constant -> tracer.visit(constant.value()));
            }
        }
    }
}
