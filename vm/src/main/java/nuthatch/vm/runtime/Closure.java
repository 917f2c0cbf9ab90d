package nuthatch.vm.runtime;

import java.util.List;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** A script function: a prototype with the variables it captured and the values of its default parameters. */
public final class Closure extends HeapObject implements Callable {
    /**
     * Where, and in which call, a closure was made. It is noted only under a debugger, which needs it to find the
     * variables that the closure has not captured. It keeps no value alive. Origins compare by identity.
     */
    public static final class Origin {
        private final FunctionCode code;
        private final int position;
        private final Origin first;
        private final @Nullable Origin earlier;
        private final @Nullable Origin outer;

        Origin(Closure maker, int position, @Nullable Origin latest) {
            code = maker.prototype.code();
            this.position = position;
            first = latest == null ? this : latest.first;
            outer = maker.origin;
            Origin before = latest;
            while (before != null && before.position >= position) {
                before = before.earlier;
            }
            earlier = before;
        }

        /** The code that made it. */
        public FunctionCode code() {
            return code;
        }

        public int position() {
            return position;
        }

        /** The origin of the function that made it. Null if that is a top level. */
        public @Nullable Origin outer() {
            return outer;
        }

        /** The origin of the first closure of the same call, which can stand for that call. */
        public Origin call() {
            return first;
        }

        /** The latest from an earlier instruction of the same call. */
        public @Nullable Origin earlier() {
            return earlier;
        }

        /** Whether this is the other, or came after it in one call before the other's instruction had run again. */
        public boolean follows(Origin other) {
            Origin each = this;
            while (each != null && !each.equals(other)) {
                each = each.earlier;
            }
            return each != null;
        }
    }

    private static final Cell[] NO_CELLS = {};

    Prototype prototype;
    Cell[] cells;

    /** The count of arguments with which a call needs no preparation at all, or -1. */
    int plainCount;

    @Nullable
    Origin origin;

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

    /** Whether a call with so many arguments needs no preparation but for its defaults, if it needs those. */
    boolean needsOnlyDefaults(int count) {
        return count == plainCount || (count < plainCount && plainCount - count <= defaults.size());
    }

    /** What such a call has in a register after its arguments. */
    Object defaultIn(int register) {
        return defaults.get(defaults.size() - plainCount + register);
    }

    public @Nullable WeakRef environment() {
        return environment;
    }

    /** What {@code base} means inside. */
    public @Nullable ScriptClass base() {
        return base;
    }

    /** Only a {@link HotSwap} changes a closure. */
    void recapture(Cell[] newCells) {
        willChange();
        cells = newCells;
        plainCount = environment == null ? prototype.plainCount : -1;
    }

    Closure withBase(ScriptClass newBase) {
        return copy(environment, newBase);
    }

    /** Null unless an instruction made it while a debugger was attached. */
    public @Nullable Origin origin() {
        return origin;
    }

    private Closure copy(@Nullable WeakRef newEnvironment, @Nullable ScriptClass newBase) {
        Closure copy = new Closure(prototype, cells, defaults, newEnvironment, newBase);
        copy.origin = origin;
        return copy;
    }

    @Override
    public Closure boundTo(WeakRef newEnvironment) {
        return copy(newEnvironment, base);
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
        Cell[] oldCells = cells;
        int oldPlainCount = plainCount;
        return () -> {
            cells = oldCells;
            plainCount = oldPlainCount;
        };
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
