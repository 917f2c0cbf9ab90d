package nuthatch.vm.dagor.blk;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/** The data of a {@code DataBlock}: a list of parameters, and a list of sub-blocks. */
public final class BlkBlock extends BlkEntry implements Inspectable {
    static final int MAX_DEPTH = 1000;
    static final String TOO_DEEP = "blocks are nested more than " + MAX_DEPTH + " deep";

    final BlkEntries<Parameter> parameters;
    final BlkEntries<BlkBlock> blocks;

    private final Vm vm;

    /** The block that this was made in, which may have removed it since. */
    private final @Nullable BlkBlock parent;

    private final int depth;
    private String name;
    private @Nullable Instance instance;

    /** An empty root without a name. */
    BlkBlock(Vm vm) {
        this(vm, null, 0, NO_NAME);
    }

    private BlkBlock(Vm vm, @Nullable BlkBlock parent, long rank, String name) {
        super(vm.heap(), rank);
        this.vm = vm;
        this.parent = parent;
        this.name = name;
        depth = parent == null ? 0 : parent.depth + 1;
        parameters = new BlkEntries<>(vm.heap(), Parameter.class);
        blocks = new BlkEntries<>(vm.heap(), BlkBlock.class);
    }

    /** The first sub-block of a name. */
    public @Nullable BlkBlock block(String name) {
        return blocks.first(name);
    }

    /** The values of all the string parameters, in order. */
    public List<String> strings() {
        return stringsOf(parameters.all());
    }

    /** The values of the string parameters of a name, in order. */
    public List<String> strings(String name) {
        return stringsOf(parameters.named(name));
    }

    private static List<String> stringsOf(List<Parameter> parameters) {
        return parameters.stream()
                .filter(parameter -> parameter.valueType() == ValueType.STRING)
                .map(parameter -> (String) ((BlkValue.Scalar) parameter.value()).content())
                .toList();
    }

    /** Whether the first parameter of a name is the bool true. */
    public boolean isOn(String name) {
        Parameter parameter = parameters.first(name);
        return parameter != null && parameter.value().equals(new BlkValue.Scalar(ValueType.BOOL, true));
    }

    @Override
    String name() {
        return name;
    }

    void rename(String newName) {
        willChange();
        if (parent == null) {
            name = newName;
        } else {
            parent.blocks.rename(this, () -> name = newName);
        }
    }

    /** The one instance through which scripts see this sub-block. */
    Instance instance(Function<BlkBlock, Instance> maker) {
        if (instance == null) {
            willChange();
            instance = maker.apply(this);
        }
        return instance;
    }

    boolean isEmpty() {
        return parameters.size() == 0 && blocks.size() == 0;
    }

    /** How many entries it has, at all depths. */
    long totalSize() {
        return parameters.size()
                + blocks.all().stream()
                        .mapToLong(block -> 1 + block.totalSize())
                        .sum();
    }

    Parameter add(String name, BlkValue value) {
        vm.ticker().heartbeat();
        return parameters.add(rank -> new Parameter(vm.heap(), rank, name, value));
    }

    /** {@linkplain Parameter#assign Assigns} to the first parameter of a name, or adds one. */
    Parameter set(String name, BlkValue value) {
        Parameter parameter = parameters.first(name);
        if (parameter == null) {
            return add(name, value);
        }
        parameter.assign(value);
        return parameter;
    }

    BlkBlock addBlock(String name) {
        if (depth == MAX_DEPTH) {
            throw new ScriptError(TOO_DEEP);
        }
        vm.ticker().heartbeat();
        return blocks.add(rank -> new BlkBlock(vm, this, rank, name));
    }

    BlkBlock findOrAddBlock(String name) {
        BlkBlock known = block(name);
        return known == null ? addBlock(name) : known;
    }

    void clear() {
        parameters.clear();
        blocks.clear();
    }

    /** Removes the contents and the name. Only a root block allows that. */
    void reset() {
        if (parent != null) {
            throw new ScriptError("the sub-block '" + name + "' cannot be reset or loaded into; only a root block can");
        }
        rename(NO_NAME);
        clear();
    }

    /** A new root with the same name and contents. */
    BlkBlock copy() {
        BlkBlock copy = new BlkBlock(vm, null, 0, name);
        copy.addContents(this);
        return copy;
    }

    /** This block, or a copy if changing the other would change this. */
    BlkBlock independentOf(BlkBlock other) {
        for (BlkBlock around = other; around != null; around = around.parent) {
            if (around.equals(this)) {
                return copy();
            }
        }
        return this;
    }

    void setContents(BlkBlock source) {
        if (!equals(source)) {
            BlkBlock stable = source.independentOf(this);
            clear();
            addContents(stable);
        }
    }

    void setParameters(BlkBlock source) {
        if (!equals(source)) {
            parameters.clear();
            addParameters(source);
        }
    }

    private void addContents(BlkBlock source) {
        addParameters(source);
        for (BlkBlock block : source.blocks.all()) {
            addBlock(block.name).addContents(block);
        }
    }

    private void addParameters(BlkBlock source) {
        source.parameters.all().forEach(parameter -> add(parameter.name(), parameter.value()));
    }

    /** Whether the entries are alike and in the same order. The names of the two blocks themselves do not count. */
    boolean hasSameContents(BlkBlock other) {
        return parameters.size() == other.parameters.size()
                && blocks.size() == other.blocks.size()
                && IntStream.range(0, parameters.size()).allMatch(index -> {
                    Parameter own = parameters.all().get(index);
                    Parameter others = other.parameters.all().get(index);
                    return own.name().equals(others.name()) && own.value().isEqualTo(others.value());
                })
                && IntStream.range(0, blocks.size()).allMatch(index -> {
                    BlkBlock own = blocks.all().get(index);
                    BlkBlock others = other.blocks.all().get(index);
                    return own.name.equals(others.name) && own.hasSameContents(others);
                });
    }

    @Override
    public String typeName() {
        return DataBlockModule.NAME;
    }

    @Override
    public List<Part> parts() {
        return new AbstractList<>() {
            @Override
            public Part get(int index) {
                Parameter parameter = parameters.at(index);
                if (parameter == null) {
                    BlkBlock block = blocks.all().get(index - parameters.size());
                    return new Fixed(block.name, block);
                }
                BlkValue value = parameter.value();
                return new Fixed(parameter.name(), value instanceof BlkValue.Scalar scalar ? scalar.content() : value);
            }

            @Override
            public int size() {
                return parameters.size() + blocks.size();
            }
        };
    }

    @Override
    protected Runnable snapshot() {
        String oldName = name;
        Instance oldInstance = instance;
        return () -> {
            name = oldName;
            instance = oldInstance;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        tracer.visit(name);
        parameters.trace(tracer);
        blocks.trace(tracer);
    }

    /** The way back to its parent and its instance would make a cycle of every block. */
    @Override
    protected void traceMemory(Tracer tracer) {
        trace(tracer);
        tracer.visit(parent);
        tracer.visit(instance);
    }
}
