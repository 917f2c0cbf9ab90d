package nuthatch.vm.runtime;

import java.util.List;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** A script function: a prototype with the variables it captured and the values of its default parameters. */
public final class Closure extends HeapObject implements Callable {
    private static final Cell[] NO_CELLS = {};

    Prototype prototype;
    Cell[] cells;

    /** The count of arguments with which a call needs no preparation at all, or -1. */
    int plainCount;

    private List<Object> defaults;
    private @Nullable WeakRef environment;
    private @Nullable ScriptClass base;

    /** A closure of a prototype that captures nothing. */
    public Closure(Prototype prototype, List<Object> defaults) {
        this(prototype, NO_CELLS, defaults, null, null);
    }

    /** A closure of the given variables, one for each of the prototype's captures. */
    public Closure(Prototype prototype, List<Cell> cells, @Nullable ScriptClass base) {
        this(prototype, cells.toArray(NO_CELLS), List.of(), null, base);
    }

    Closure(
            Prototype prototype,
            Cell[] cells,
            List<Object> defaults,
            @Nullable WeakRef environment,
            @Nullable ScriptClass base) {
        super(prototype.heap());
        this.prototype = prototype;
        this.cells = cells;
        this.defaults = defaults;
        this.environment = environment;
        this.base = base;
        plainCount = environment == null ? prototype.plainCount : -1;
    }

    public Prototype prototype() {
        return prototype;
    }

    /** In the order of the prototype's captures. */
    public List<Cell> cells() {
        return List.of(cells);
    }

    /** The values of the last parameters, where a call leaves them out. */
    public List<Object> defaults() {
        return defaults;
    }

    public @Nullable WeakRef environment() {
        return environment;
    }

    /** What {@code base} means inside. */
    public @Nullable ScriptClass base() {
        return base;
    }

    Closure withBase(ScriptClass newBase) {
        return new Closure(prototype, cells, defaults, environment, newBase);
    }

    @Override
    public Closure boundTo(WeakRef newEnvironment) {
        return new Closure(prototype, cells, defaults, newEnvironment, base);
    }

    @Override
    public String name() {
        return prototype.header().name();
    }

    @Override
    public boolean isPure() {
        return prototype.header().has(FunctionHeader.Trait.PURE);
    }

    @Override
    public int parameterCount() {
        return prototype.header().parameterRegisters();
    }

    @Override
    public int freeVariableCount() {
        return cells.length;
    }

    @Override
    public String freeVariableName(int index) {
        return prototype.code().captures().get(index).name();
    }

    @Override
    public Object freeVariable(int index) {
        return cells[index].get();
    }

    @Override
    public void setFreeVariable(int index, Object value) {
        cells[index].set(value);
    }

    @Override
    public @Nullable String documentation() {
        return prototype.header().documentation();
    }

    @Override
    public Type type() {
        return Type.CLOSURE;
    }

    @Override
    protected Runnable snapshot() {
        throw new AssertionError("a closure never changes");
    }

    @Override
    protected void trace(Tracer tracer) {
        tracer.visit(prototype);
        tracer.visit(base);
        defaults.forEach(tracer::visit);
        for (Cell cell : cells) {
            tracer.visit(cell);
        }
    }
}
