package nuthatch.vm.dagor.frp;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.CompilationUnit;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Values;

/** The state behind an instance of {@code Computed}. */
final class Computed extends Observable {
    /** An observable that the function refers to, and the name that it does so by. */
    record Source(String name, Observable observable) {}

    enum State {
        FRESH,
        /** Something upstream has changed, though perhaps none of its sources will. */
        STALE,
        /** It must be computed again, whatever its sources say. */
        INVALID
    }

    final Closure function;
    final List<Source> sources;

    State state = State.FRESH;
    boolean refreshing;

    /** Whether it is among its sources' dependents, which it is from its first value to its death. */
    boolean connected;

    /** The versions that its sources had when it was last computed. The array is replaced, never changed. */
    private long[] sourceVersions = {};

    Computed(Graph graph, Instance instance, Closure function, List<Source> sources) {
        super(graph, instance, originOf(function.prototype().header()), Nil.NULL);
        this.function = function;
        this.sources = sources;
    }

    private static Origin originOf(FunctionHeader header) {
        return new Origin(header.name(), header.source().name(), header.line());
    }

    /** The arguments for its function: the previous value if it has a parameter, and otherwise none. */
    List<Object> arguments(Object previous) {
        return function.parameterCount() == 2 ? List.of(previous) : List.of();
    }

    boolean hasChanged(int source) {
        return sources.get(source).observable.version != sourceVersions[source];
    }

    /** Notes that its value is that of its sources as they are. */
    void markFresh() {
        willChange();
        state = State.FRESH;
        sourceVersions =
                sources.stream().mapToLong(source -> source.observable.version).toArray();
    }

    /**
     * Notes which write has caused its new value, for "Who set this?". That is the latest write behind any source that
     * has changed or, the first time, behind any source.
     */
    void adoptCause() {
        for (int index = 0; index < sources.size(); index++) {
            Change candidate = sources.get(index).observable.change;
            if (candidate != null
                    && (sourceVersions.length == 0 || hasChanged(index))
                    && (change == null || candidate.number() > change.number())) {
                willChange();
                change = candidate;
            }
        }
    }

    @Override
    public String typeName() {
        return "Computed";
    }

    @Override
    public String remark() {
        return refreshing || (alive && !connected) ? "being computed" : state == State.FRESH ? "" : "stale";
    }

    @Override
    List<Part> ownParts() {
        List<Part> parts = new ArrayList<>(super.ownParts());
        sources.forEach(source -> parts.add(new Fixed("(source) " + nameOf(source), source.observable.instance)));
        return parts;
    }

    /**
     * The name of a source. One that is compiled in as a constant has none, so it gets the name under which it was
     * imported.
     */
    private String nameOf(Source source) {
        CompilationUnit unit = function.prototype().unit();
        if (source.name.isEmpty() && unit != null && Values.plain(unit.bindings()) instanceof Table imports) {
            for (int at = imports.next(0); at >= 0; at = imports.next(at + 1)) {
                if (source.observable.instance.equals(Values.plain(imports.rawValueAt(at)))) {
                    return imports.keyAt(at).toString();
                }
            }
        }
        return source.name;
    }

    @Override
    protected Runnable snapshot() {
        Runnable common = super.snapshot();
        State oldState = state;
        boolean wasRefreshing = refreshing;
        boolean wasConnected = connected;
        long[] oldVersions = sourceVersions;
        return () -> {
            common.run();
            state = oldState;
            refreshing = wasRefreshing;
            connected = wasConnected;
            sourceVersions = oldVersions;
        };
    }

    @Override
    protected void trace(Tracer tracer) {
        super.trace(tracer);
        tracer.visit(function);
    }
}
