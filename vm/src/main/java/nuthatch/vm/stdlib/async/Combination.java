package nuthatch.vm.stdlib.async;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.Tracer;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Values;
import org.jspecify.annotations.Nullable;

/**
 * A call of {@code Future.all} or {@code Future.race}. Each input waits as a task of its own would, and the first fault
 * among them becomes the result's.
 *
 * <p>Quirrel writes the two as scripts, and the trace of a faulted result is a frame of that script rather than the
 * input's. Error handlers see those frames, so the traces here have them too.
 */
abstract sealed class Combination extends HeapObject {
    private static final String QUIRREL_SOURCE = "sqasync_combinators";
    private static final TraceFrame REJECT = new TraceFrame(TraceFrame.Role.ACTIVE, "reject", "NATIVE", -1);
    private static final Place ALL = new Place("all", 2, 12, 21);
    private static final Place RACE = new Place("race", 27, 32, 39);

    /** One element of the array. */
    record Input(Combination combination, int index, Object value) implements Waiter {
        /** On its first turn it starts to wait; on its second it has the outcome. */
        void takeTurn(EventLoop loop, @Nullable FutureResult outcome) {
            if (outcome == null) {
                loop.await(this, value);
            } else if (future().outcome() == null) {
                FutureResult decided = outcome instanceof FutureResult.Fault fault
                        ? combination.fail(this, fault)
                        : combination.accept(this, outcome);
                if (decided != null) {
                    loop.settle(future(), decided);
                }
            }
        }

        @Override
        public Future future() {
            return combination.result;
        }

        @Override
        public boolean passesOn(Object thrown) {
            return future().outcome() == null;
        }

        @Override
        public void trace(Tracer tracer) {
            tracer.visit(combination);
            tracer.visit(value);
        }
    }

    /** The lines of Quirrel's script: of the method, its function that waits for an input, and that one's rejection. */
    private record Place(String method, int methodLine, int functionLine, int rejectionLine) {}

    final Future result;
    private final Place place;
    private final TraceVariable self;

    private Combination(NativeCall call, Place place) {
        super(call.heap());
        this.place = place;
        result = AsyncLibrary.loop(call.fiber()).newFuture(call.fiber(), List.of());
        self = TraceVariable.of("this", false, call.get(1));
    }

    static int all(NativeCall call) {
        Array inputs = inputs(call, ALL);
        All all = new All(call, inputs.size());
        if (inputs.size() == 0) {
            AsyncLibrary.loop(call.fiber()).settle(all.result, new FutureResult.Fulfilled(all.values));
        }
        return start(call, all, inputs);
    }

    static int race(NativeCall call) {
        Array inputs = inputs(call, RACE);
        if (inputs.size() == 0) {
            throw new ScriptError("Future.race: empty array");
        }
        return start(call, new Race(call), inputs);
    }

    private static Array inputs(NativeCall call, Place place) {
        if (call.top() > 2) {
            throw new ScriptError("wrong number of parameters passed to '" + place.method() + "' " + QUIRREL_SOURCE
                    + ":" + place.methodLine() + " (" + call.top() + " passed, 2 required)");
        } else if (call.top() == 2 && call.plain(2) instanceof Array inputs) {
            return inputs;
        }
        throw new ScriptError("Future." + place.method() + ": expected an array");
    }

    private static int start(NativeCall call, Combination combination, Array inputs) {
        EventLoop loop = AsyncLibrary.loop(call.fiber());
        for (int index = 0; index < inputs.size(); index++) {
            call.vm().ticker().heartbeat();
            Input input = new Input(combination, index, Values.readThrough(call.get(2), inputs.get(index)));
            loop.schedule(input, null);
            Future future = Future.of(input.value());
            if (future != null) {
                future.expect(input);
            }
        }
        return call.returns(combination.result.instance());
    }

    /** Takes an input's value, and gives the outcome of the result if that decides it. */
    abstract @Nullable FutureResult accept(Input input, FutureResult fulfilled);

    /** The free variables of the frame in a trace. */
    abstract List<TraceVariable> captured(Input input);

    final FutureResult fail(Input input, FutureResult.Fault fault) {
        boolean circular = result.is(fault.value());
        List<TraceVariable> variables = new ArrayList<>(captured(input));
        variables.add(TraceVariable.of("e", false, fault.value()));
        variables.add(self);
        TraceFrame frame = new TraceFrame(
                TraceFrame.Role.ACTIVE,
                "(" + QUIRREL_SOURCE + ":" + place.functionLine() + ")",
                QUIRREL_SOURCE,
                place.rejectionLine() - (circular ? 1 : 0),
                variables,
                0);
        Object value = circular ? "Future." + place.method() + ": input faulted with the result future" : fault.value();
        return new FutureResult.Fault(value, new Trace(new Trace(null, REJECT), frame), fault.cause());
    }

    @Override
    protected void trace(Tracer tracer) {
        result.traceWithInstance(tracer);
    }

    private static final class All extends Combination {
        private final Array values;
        private int missing;

        All(NativeCall call, int count) {
            super(call, ALL);
            values = new Array(call.heap(), count);
            values.resize(count, Nil.NULL);
            missing = count;
        }

        @Override
        @Nullable
        FutureResult accept(Input input, FutureResult fulfilled) {
            willChange();
            values.set(input.index(), fulfilled.value());
            return --missing == 0 ? new FutureResult.Fulfilled(values) : null;
        }

        @Override
        List<TraceVariable> captured(Input input) {
            return List.of(
                    TraceVariable.of("results", true, values),
                    TraceVariable.of("idx", true, (long) input.index()),
                    TraceVariable.of("fut", true, input.value()),
                    TraceVariable.of("left", true, (long) missing),
                    TraceVariable.of("done", true, result.instance()));
        }

        @Override
        protected Runnable snapshot() {
            int oldMissing = missing;
            return () -> missing = oldMissing;
        }

        @Override
        protected void trace(Tracer tracer) {
            super.trace(tracer);
            tracer.visit(values);
        }
    }

    private static final class Race extends Combination {
        Race(NativeCall call) {
            super(call, RACE);
        }

        @Override
        FutureResult accept(Input input, FutureResult fulfilled) {
            return result.is(fulfilled.value())
                    ? fail(input, fulfilled.replacedByFault("cannot resolve a future with itself"))
                    : fulfilled;
        }

        @Override
        List<TraceVariable> captured(Input input) {
            return List.of(
                    TraceVariable.of("done", true, result.instance()), TraceVariable.of("fut", true, input.value()));
        }

        @Override
        protected Runnable snapshot() {
            throw new AssertionError("a race never changes");
        }
    }
}
