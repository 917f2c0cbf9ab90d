package nuthatch.vm.runtime;

import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.runtime.Assembler.Local;
import nuthatch.vm.runtime.CompiledCode.Exit;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/**
 * One pass over a {@link Region}, as the code for an instruction sees it: its operands, its guards and its jumps.
 *
 * <p>An instruction first {@linkplain #expect asks} what its operands may be, and gives up before it has emitted anything
 * if it has no code for those. Then come its guards, and only after them its writes, since the interpreter runs the
 * instruction from its start when a guard fails.
 */
final class Emitter {
    private static final int ROUNDS_PER_SYNCHRONIZING = 1 << 12;

    final Assembler asm;
    final Vm vm;
    final ExecutableCode code;
    final Region region;

    RegisterCache registers;
    int position;

    /** Whether control can arrive at what is emitted next. */
    boolean reachable = true;

    /** Whether the pass has learned more of a join, so that code before it may be wrong. */
    boolean widened;

    /** Null unless the function is inlined, and so has no frame. */
    final @Nullable InlinedCall inlined;

    private final ExitStubs exits;
    private final Map<Integer, RegisterCache> joins;
    private final Map<Integer, Label> labels = new HashMap<>();

    /** The joins hold what earlier passes have found. */
    Emitter(Assembler asm, Vm vm, ExecutableCode code, Region region, Map<Integer, RegisterCache> joins) {
        this(asm, vm, code, region, joins, new ExitStubs(asm), null);
    }

    private Emitter(
            Assembler asm,
            Vm vm,
            ExecutableCode code,
            Region region,
            Map<Integer, RegisterCache> joins,
            ExitStubs exits,
            @Nullable InlinedCall inlined) {
        this.exits = exits;
        this.inlined = inlined;
        this.asm = asm;
        this.vm = vm;
        this.code = code;
        this.region = region;
        this.joins = joins;
        for (int join : region.joins.keySet()) {
            labels.put(join, new Label());
        }
        registers = new RegisterCache(asm, region.code.registerCount());
    }

    /** The pass over a function that is inlined at the present instruction. */
    Emitter inlining(
            ExecutableCode callee,
            Region body,
            Map<Integer, RegisterCache> bodyJoins,
            Transfer.Call call,
            InlinedCall state) {
        Emitter inner = new Emitter(asm, vm, callee, body, bodyJoins, exits, state);
        inner.registers = registers.ofCallee(call, body.code.registerCount());
        return inner;
    }

    boolean hasFrame() {
        return inlined == null;
    }

    /** Pushes the number of a register's stack slot. */
    Assembler pushSlot(int register) {
        return CachedRegister.pushSlot(asm, registers.offset + register);
    }

    ProfilingOp profile() {
        return code.profile(position);
    }

    /** The interpreter's op for the instruction. */
    Op op() {
        return code.bare[position];
    }

    /** The tags that an operand is to be taken for; none, unless they are all among the wanted ones. */
    int expect(int register, int wanted) {
        CachedRegister cached = registers.find(register);
        int possible = cached == null ? TagSet.ANY : cached.tags();
        if (!profile().hasRun) {
            return possible & wanted;
        }
        int seen = possible & profile().operand(register).tags;
        int expected = seen == TagSet.NONE ? possible : seen;
        return TagSet.isWithin(expected, wanted) ? expected : TagSet.NONE;
    }

    /** Whether an operand's objects are to be taken for instances of a class. */
    boolean expects(int register, Class<?> type) {
        return !profile().hasRun || profile().operand(register).type == type;
    }

    /** Brings an operand into locals, with a guard that it has one of the tags. */
    CachedRegister read(int register, int tags) {
        CachedRegister cached = registers.find(register);
        if (cached == null) {
            cached = registers.as(register, tags);
            cached.loadTag();
            if (tags != TagSet.ANY) {
                CachedRegister.jumpUnlessIn(asm, cached.tag(), tags, failure());
            }
            cached.loadValue();
            registers.put(cached);
        } else if (!cached.is(tags)) {
            cached.jumpUnless(tags, failure());
            return narrow(cached, tags);
        }
        return cached;
    }

    /** The same for an operand that is only passed on, and may be anything. */
    CachedRegister read(int register) {
        CachedRegister cached = registers.find(register);
        return cached != null ? cached : read(register, expect(register, TagSet.ANY));
    }

    /** Guards that an operand is an instance of a class, and not frozen unless the tags allow it. */
    CachedRegister read(int register, int tags, Class<?> type) {
        CachedRegister object = read(register, tags);
        object.pushReference().jumpUnless(type, failure());
        return object;
    }

    /** Notes what a test has shown of a register. */
    CachedRegister narrow(CachedRegister cached, int tags) {
        CachedRegister narrowed = cached.with(cached.tags() & tags);
        cached.copyTo(narrowed);
        registers.put(narrowed);
        return narrowed;
    }

    CachedRegister write(int register, int tags) {
        if (inlined != null) {
            inlined.noteWrite(register);
        }
        return registers.write(register, tags);
    }

    /** Where a guard jumps if it fails. It holds only until a register next changes its place. */
    Label failure() {
        return exit(Exit.GUARD, position);
    }

    /**
     * Where to jump if a write check would fail, or null if the code is to save the object itself. HotSpot moves no read
     * out of a loop that calls anything, however seldom.
     */
    @Nullable
    Label exitForSaving() {
        Emitter outermost = inlined == null ? this : inlined.caller;
        return outermost.region.hasLoopWithoutCalls && !outermost.code.savesOften ? exit(Exit.SAVE, position) : null;
    }

    /** Leaves the instruction to the interpreter. */
    void fail() {
        asm.jump(GOTO, failure());
        reachable = false;
    }

    /** Where to jump to hand the op in {@link ExitStubs#following} to the interpreter, with no register dirty. */
    Label handOver() {
        return exits.handOver;
    }

    private Label exit(Exit exit, int at) {
        // At a probe, a debugger reads what the last instruction has computed, even if that is no longer live.
        boolean followsInstruction = exit == Exit.BOUNDARY || exit == Exit.UNSEEN || exit == Exit.TICK;
        List<CachedRegister> own =
                registers.dirtyBelow(followsInstruction ? region.code.registerCount() : region.liveAt(at));
        if (inlined == null) {
            return exits.to(CompiledCode.encode(exit, at, CompiledCode.NOT_INLINED), own);
        }
        List<CachedRegister> all = inlined.dirtyRegisters();
        all.addAll(own);
        return exits.to(CompiledCode.encode(exit, inlined.position(), at), all);
    }

    /**
     * Starts code that allocates or passes a write check, but runs no script. Registers may stay dirty over it, unless
     * the heap may be measured there.
     */
    Label beginHeapChange() {
        if (inlined != null) {
            inlined.guardHeapChange(this);
        } else if (vm.budget().memory.isSet()) {
            registers.copy().flushFrom(0);
        }
        return asm.mark();
    }

    void endHeapChange(Label start) {
        exits.protect(start, asm.mark(), exit(Exit.THROW, position));
    }

    /** Follows an instruction that has changed the heap, where a debugger may have asked to stop at the next. */
    void exitIfSuspended() {
        if (hasFrame()) {
            asm.load(Assembler.THIS).get(CompiledCode.class, "suspended").jump(IFNE, boundary(position + 1));
        }
    }

    /** Where to jump to have the interpreter go on at a position, with its callbacks and probes. */
    Label boundary(int at) {
        return exit(Exit.BOUNDARY, at);
    }

    /** Tells the frame of the instruction in progress, as {@link Fiber#at} does. */
    void notePosition() {
        asm.fiber().push(position).call(FrameStack.class, "atPosition", 1);
    }

    /**
     * Comes before code that may run any script, native or debugger, all of which see the stack. Registers keep their
     * locals too, unless that code may change them.
     */
    void releaseRegisters() {
        Instruction instruction = region.code.instruction(position);
        registers.flushFrom(0);
        registers.forgetFrom(instruction instanceof Transfer.Call call ? call.callee() : region.liveAt(position));
        for (int written : instruction.writes()) {
            registers.forget(written, written + 1);
        }
        for (int shared = region.shared.nextSetBit(0); shared >= 0; shared = region.shared.nextSetBit(shared + 1)) {
            registers.forget(shared, shared + 1);
        }
    }

    /** The running closure. */
    Local closure() {
        return asm.local(hasFrame() ? "closure" : "inlined", Closure.class);
    }

    /** The depth of its frame. */
    Local depth() {
        return asm.local("depth", int.class);
    }

    /** See {@link CompiledCode#rounds}. */
    Local rounds() {
        return asm.local("rounds", int.class);
    }

    /** Emits a branch's jump, with its tick. The code after it is taken to be reached by another way. */
    void branchTo(int destination) {
        if (destination <= position) {
            tickOr(exit(Exit.TICK, destination));
        }
        branchAfterTickTo(destination);
    }

    /** The tick of an inlined call, which comes after all its guards. */
    void tickOnEntering() {
        tickOr(exit(Exit.ALARM, position));
    }

    private void tickOr(Label exit) {
        Label start = asm.mark();
        asm.constant(vm.ticker(), Ticker.class).call(Ticker.class, "tickOrThrow", 0);
        exits.catchAll(start, asm.mark(), exit);
    }

    void branchAfterTickTo(int destination) {
        RegisterCache before = registers.copy();
        if (destination > position) {
            goTo(destination);
        } else if (destination == region.entry) {
            asm.decrement(rounds());
            asm.load(rounds()).jump(IFLT, exit(Exit.BOUNDARY, destination));
            goTo(destination);
        } else {
            loopTo(destination);
        }
        registers = before;
        reachable = true;
    }

    /** As {@link #goTo}, for a jump back. The rare one that synchronizes is apart, so that HotSpot takes it for an outer loop. */
    void loopTo(int destination) {
        Local left = asm.local("unsynchronized", int.class);
        Label often = new Label();
        asm.decrement(left);
        asm.load(left).push(ROUNDS_PER_SYNCHRONIZING - 1).op(IAND).jump(IFNE, often);
        synchronize();
        RegisterCache before = registers.copy();
        goTo(destination);
        registers = before;
        asm.place(often);
        goTo(destination);
    }

    /** See {@link Ticker#synchronize}. */
    void synchronize() {
        asm.constant(vm.ticker(), Ticker.class).call(Ticker.class, "synchronize", 0);
    }

    /** Passes control to a join, or out of the region. */
    void goTo(int destination) {
        reachable = false;
        if (!region.includes(destination)) {
            boolean unseen = !code.profile(destination).hasRun && !code.isProbed(destination);
            asm.jump(GOTO, exit(unseen ? Exit.UNSEEN : Exit.BOUNDARY, destination));
            return;
        }
        registers.forgetFrom(region.liveAt(destination));
        registers.loadAny(region.joins.getOrDefault(destination, new BitSet()));
        RegisterCache join = joins.get(destination);
        if (join == null) {
            joins.put(destination, registers.copy());
            widened = true;
        } else {
            widened |= join.widen(registers);
            registers.moveTo(join);
        }
        asm.jump(GOTO, labelOf(destination));
    }

    /** Moves on to a position of the region. */
    void arriveAt(int next) {
        position = next;
        if (region.joins.containsKey(next)) {
            if (reachable) {
                goTo(next);
            }
            RegisterCache join = joins.get(next);
            reachable = join != null;
            if (join != null) {
                registers = join.copy();
                asm.place(labelOf(next));
            }
        }
        registers.forgetFrom(region.liveAt(next));
    }

    private Label labelOf(int join) {
        return Objects.requireNonNull(labels.get(join));
    }

    void finish() {
        exits.emit();
    }
}
