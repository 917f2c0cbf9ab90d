package nuthatch.vm.runtime;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.heap.HeapObject;
import org.jspecify.annotations.Nullable;

/**
 * Decides what runs at each position of one function. From the outside in, that may be a {@link Probe}, a
 * {@link PassCounter}, an {@link InstrumentedOp}, a {@link ProfilingOp}, and the instruction's own op.
 * {@link CompiledCode} takes the place of all those where it starts.
 *
 * <p>A function begins <em>cold</em>, with counters only at its start and those of its loops. Once it is <em>warm</em>,
 * every instruction that the interpreter runs is counted and profiled, and code is compiled from whichever gets
 * <em>hot</em>. A function that has used up its compilations keeps what it has, and is counted no more.
 */
final class ExecutableCode {
    private static final int FEWEST_COMPILATIONS = 16;
    private static final int INSTRUCTIONS_PER_COMPILATION = 16;
    private static final long[] NO_TICKS = {};
    private static final Instrument.@Nullable Callback[] NO_CALLBACKS = {};
    private static final long PROFILE_BYTES = 200;
    private static final long CLASS_BYTES = 10_000;

    final Prototype function;
    final Tiering tiering;

    /** That of the function when this was made. After a {@link HotSwap}, it has other code and another of these. */
    final FunctionCode code;

    /** The op of each instruction. */
    final Op[] bare;

    /** What runs at each position. */
    final Op[] ops;

    /** The start of the function, and those of its loops. */
    private final BitSet starts = new BitSet();

    private final List<HeapObject> constants;
    private final BitSet probes = new BitSet();
    private final List<CompiledCode> compiled = new ArrayList<>(0);

    /** Those of the VM's instruments, by position. */
    private final Instrument.@Nullable Callback[] ownCallbacks;

    /** Those and the debugger's. */
    private Instrument.@Nullable Callback[] callbacks = NO_CALLBACKS;

    /** Null unless the function is warm. */
    private ProfilingOp @Nullable [] profile;

    private int[] passes = new int[1];

    /** The tick at which each of those counts began. */
    private long[] firstPasses = NO_TICKS;

    /** Whether its compiled code has had to exit for many write checks. */
    boolean savesOften;

    private int compilationsLeft;
    private boolean hasProbes;
    private boolean keepsRegisters;

    ExecutableCode(Prototype function, List<HeapObject> constants, Tiering tiering, Instrument[] instruments) {
        this.function = function;
        this.tiering = tiering;
        code = function.code();
        this.constants = constants;
        bare = new Op[code.instructions().size()];
        ops = new Op[bare.length];
        ops[0] = new FirstCall();
        for (Instrument instrument : instruments) {
            callbacks = InstrumentedOp.merged(callbacks, instrument.callbacksFor(function), bare.length);
        }
        ownCallbacks = callbacks;
        compilationsLeft = mostCompilations();
    }

    private int mostCompilations() {
        return tiering == Tiering.INTERPRETED || bare.length > CompiledCode.MOST_POSITIONS
                ? 0
                : FEWEST_COMPILATIONS + bare.length / INSTRUCTIONS_PER_COMPILATION;
    }

    /** Stands alone at the start of a function that has no ops yet. Many are never called. */
    private final class FirstCall extends Op {
        @Override
        Op execute(Fiber fiber, int a, int b, int c) {
            assemble();
            return ops[0];
        }
    }

    private void translate() {
        if (starts.isEmpty()) {
            System.arraycopy(ThreadedCode.of(code, constants), 0, bare, 0, bare.length);
            starts.set(0);
            for (int position = 0; position < bare.length; position++) {
                if (bare[position] instanceof BranchOps.BranchOp branch && branch.destination() <= position) {
                    starts.set(branch.destination());
                }
            }
        }
    }

    Instrument.@Nullable Callback callback(int position) {
        return position < callbacks.length ? callbacks[position] : null;
    }

    /** All its compiled code is made anew for these. */
    void setDebuggerCallbacks(Map<Integer, Instrument.Callback> wanted) {
        if (!wanted.isEmpty() || callbacks != ownCallbacks) {
            callbacks = InstrumentedOp.merged(ownCallbacks, wanted, bare.length);
            compilationsLeft = mostCompilations();
            suspend();
            compiled.clear();
            assemble();
        }
    }

    boolean isInstrumented() {
        return callbacks.length > 0;
    }

    /** Only while the function is warm. */
    ProfilingOp profile(int position) {
        return Objects.requireNonNull(profile)[position];
    }

    /** Roughly the memory that its profile and compiled code take. */
    long compiledBytes() {
        return (profile == null ? 0L : PROFILE_BYTES * bare.length) + CLASS_BYTES * compiled.size();
    }

    boolean isProbed(int position) {
        return probes.get(position);
    }

    /** Puts a probe before each of the given positions, and removes all others. */
    void probe(IntPredicate wanted) {
        boolean changed = false;
        for (int position = 0; position < ops.length; position++) {
            if (wanted.test(position) != probes.get(position)) {
                probes.flip(position);
                changed = true;
            }
        }
        if (changed) {
            hasProbes = !probes.isEmpty();
            assemble();
        }
    }

    /** What runs at a position once any probe there has had its turn. */
    Op unprobed(int position) {
        return ops[position] instanceof Probe probe ? probe.probed : ops[position];
    }

    /** What runs at a position once any instrument has had its turn too. */
    Op uninstrumented(int position) {
        return profile == null ? bare[position] : profile[position];
    }

    /** Counts a pass of a position, and says whether that has changed what is to run there. */
    boolean pass(Vm vm, int position) {
        if (probes.get(position)) {
            return false;
        } else if (profile == null) {
            return compilationsLeft > 0 && ++passes[0] >= tiering.warm && hasRoom(vm) && startProfiling();
        }
        if (passes[position]++ == 0) {
            firstPasses[position] = vm.ticker().now;
        }
        if (passes[position] < (starts.get(position) ? tiering.hot : tiering.hotElsewhere)) {
            return false;
        }
        int times = passes[position];
        passes[position] = 0;
        return (compiled.isEmpty() || tiering.isFrequent(times, firstPasses[position], vm.ticker()))
                && hasRoom(vm)
                && compile(vm, position);
    }

    /** If there is none, the function is counted no more. */
    private boolean hasRoom(Vm vm) {
        if (vm.budget().memory.hasRoomForCode()) {
            return true;
        }
        compilationsLeft = 0;
        profile = null;
        assemble();
        return false;
    }

    private boolean startProfiling() {
        translate();
        ProfilingOp[] sites = new ProfilingOp[bare.length];
        for (int position = 0; position < sites.length; position++) {
            sites[position] = new ProfilingOp(code.instruction(position), bare[position]);
        }
        passes = new int[bare.length];
        firstPasses = new long[bare.length];
        profile = sites;
        assemble();
        return true;
    }

    /** A small function that warm code calls is profiled too, for the {@link Inliner}. */
    void prepareForInlining() {
        if (profile == null && compilationsLeft > 0 && bare.length <= Inliner.MOST_INSTRUCTIONS) {
            startProfiling();
        }
    }

    boolean mayBeInlined() {
        if (profile == null || !equals(function.executable) || bare.length > Inliner.MOST_INSTRUCTIONS || hasProbes) {
            return false;
        }
        for (Instrument.Callback callback : callbacks) {
            if (callback != null && !(callback instanceof Instrument.Sampler)) {
                return false;
            }
        }
        return true;
    }

    /** The guard of an inlined call with so many arguments. */
    boolean isUnprobedCodeOf(Closure closure, int count) {
        return closure.prototype.executable == this && closure.needsOnlyDefaults(count) && !hasProbes;
    }

    /** Compiles from a position on, in place of any code that starts there. Says whether it could. */
    private boolean compile(Vm vm, int entry) {
        if (function.executable != this) {
            return false;
        }
        CompiledCode fresh = RegionCompiler.compile(vm, this, entry);
        for (int position = 0; position < passes.length; position++) {
            passes[position] = fresh.covered.get(position) ? 0 : passes[position];
        }
        for (CompiledCode old : List.copyOf(compiled)) {
            if (old.entry == entry) {
                drop(old);
            }
        }
        compiled.add(fresh);
        keepsRegisters |= !function.hasExposedRegisters;
        if (--compilationsLeft == 0) {
            profile = null;
        }
        assemble();
        return true;
    }

    /** The profile will have learned by then what the code has not foreseen. */
    void recompileAtNextEntry(CompiledCode old, Ticker ticker) {
        if (profile != null && !old.suspended) {
            drop(old);
            passes[old.entry] = tiering.hotElsewhere;
            firstPasses[old.entry] = ticker.now;
            assemble();
        }
    }

    private void drop(CompiledCode old) {
        old.suspended = true;
        compiled.remove(old);
    }

    /** Has all compiled code leave off at its next chance, until {@link #assemble} is called. */
    void suspend() {
        compiled.forEach(region -> region.suspended = true);
    }

    /** Forgets it all if any was compiled before {@link Prototype#exposeRegisters}. */
    void discardUnlessExposed() {
        if (keepsRegisters) {
            keepsRegisters = false;
            discard();
        }
    }

    /** Forgets all compiled code. */
    void discard() {
        if (!compiled.isEmpty()) {
            suspend();
            compiled.clear();
            assemble();
        }
    }

    /** Makes {@link #ops} anew. Compiled code is left out for as long as it would run past a probe. */
    void assemble() {
        translate();
        for (int position = 0; position < ops.length; position++) {
            Instrument.Callback callback = callback(position);
            Op op = uninstrumented(position);
            op = callback == null ? op : new InstrumentedOp(callback, op);
            boolean counted = profile != null || (compilationsLeft > 0 && starts.get(position));
            ops[position] = counted ? new PassCounter(this, op) : op;
        }
        for (CompiledCode region : compiled) {
            region.suspended = region.covered.intersects(probes);
            if (!region.suspended) {
                region.interpreted = ops[region.entry];
                ops[region.entry] = region;
            }
        }
        for (int position = probes.nextSetBit(0); position >= 0; position = probes.nextSetBit(position + 1)) {
            ops[position] = new Probe(ops[position]);
        }
        for (int position = 0; position < ops.length; position++) {
            ops[position].link(position, ops);
        }
    }
}
