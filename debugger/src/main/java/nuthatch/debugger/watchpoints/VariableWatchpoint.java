package nuthatch.debugger.watchpoints;

import java.util.Objects;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.debugger.stepping.ReplayFrameId;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.Load;
import nuthatch.vm.bytecode.LocalVariable;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.heap.TrackedObject;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/**
 * Watches a local or captured variable. The VM does not report writes of registers, so this puts probes on the
 * instructions that may write the variable.
 */
final class VariableWatchpoint extends Watchpoint {
    /** The call that has declared the variable, the declaration, and a tick before that call. */
    private record Home(ReplayFrameId call, LocalDeclaration variable, long absentUntil) {}

    private final Vm vm;
    private final long watchedSince;

    /**
     * Null for a captured variable whose scope has ended, until a replay comes to a time when it was still in scope.
     */
    private @Nullable Home home;

    private @Nullable TrackedObject shared;
    private @Nullable Cell cell;

    /**
     * The frame that holds the variable while it is in scope; else null. It is updated, since a generator's frame
     * moves.
     */
    private @Nullable FrameView frame;

    // A loop or a later call can declare another variable in the same place. Ours is known to be in scope at the tick
    // inScopeAt, so it is the last one declared by then. That declaration is at the tick declaredAt.
    private long declaredAt;
    private long inScopeAt;

    /** If a {@code foreach} is about to give it its next value, the position of the loop's body. Otherwise -1. */
    private int nextRound = -1;

    private boolean relocated;
    private boolean justDeclared;
    private boolean repeatWanted;

    VariableWatchpoint(Vm vm, String name, @Nullable Cell cell, @Nullable FrameView frame, int register) {
        super(name);
        this.vm = vm;
        watchedSince = vm.ticker().now();
        if (cell != null) {
            this.cell = cell;
            shared = vm.heap().follow(cell);
            findHome();
        } else if (frame != null) {
            settle(frame, register);
        }
    }

    private void settle(FrameView owner, int register) {
        for (LocalVariable local : owner.locals()) {
            if (local.register() == register) {
                // A generator has its arguments long before it first runs.
                long before = owner.generator() == null
                        ? Objects.requireNonNull(owner.start()).tick() - 1
                        : 0;
                home = new Home(ReplayFrameId.of(vm, owner), new LocalDeclaration(owner, local), before);
                frame = owner;
                noteScope();
            }
        }
    }

    private void findHome() {
        if (home == null && cell != null && cell.owner() != null) {
            FrameView.Active owner = FrameLookup.ownerOf(cell);
            settle(owner, cell.slot() - owner.base());
        }
    }

    /** Notes that the variable is in scope now. Call it before its scope ends, and before a seek. */
    void noteScope() {
        if (frame != null) {
            inScopeAt = Math.max(inScopeAt, vm.ticker().now());
        }
    }

    @Override
    void relocate() {
        relocated = true;
        justDeclared = false;
        nextRound = -1;
        cell = shared != null && shared.get() instanceof Cell known ? known : null;
        findHome();
        boolean inScope = cell == null ? mayYetBeDeclared() : cell.owner() != null;
        FrameView found = home == null || !inScope ? null : home.call.find(vm);
        frame = home != null && found != null && home.variable.isInScope(found) ? found : null;
        findCell();
        super.relocate();
        if (frame instanceof FrameView.Active active
                && !active.equals(vm.runningFiber().frame(0))) {
            beforeInstruction(active);
        }
    }

    private boolean mayYetBeDeclared() {
        return relocated && vm.ticker().now() <= inScopeAt;
    }

    @Override
    boolean isBornWith(HeapObject object) {
        return (shared != null && object.equals(shared.get())) || object.equals(passedTo());
    }

    /**
     * If the variable is a parameter of a generator, that generator. It gets its arguments when it is made, before it
     * runs.
     */
    private @Nullable Generator passedTo() {
        return home != null && home.variable.isParameter() && home.call.holder().get() instanceof Generator generator
                ? generator
                : null;
    }

    @Override
    public boolean existedAt(long tick) {
        return tick >= declaredAt;
    }

    @Override
    public long absentUntil() {
        return home == null ? 0 : home.absentUntil;
    }

    @Override
    public boolean takeRepeatRequest() {
        boolean had = repeatWanted;
        repeatWanted = false;
        return had;
    }

    @Nullable
    FrameView frame() {
        return frame;
    }

    boolean isGone() {
        return shared == null && cell == null && frame == null && !mayYetBeDeclared();
    }

    @Override
    public @Nullable Object value() {
        if (cell != null || home == null || frame == null) {
            return cell == null ? null : cell.get();
        }
        LocalVariable local = home.variable.in(frame);
        if (local == null) {
            return null;
        }
        return frame instanceof FrameView.Active active && local.register() >= active.size()
                ? new FrameView.After(active, local.start()).get(local.register())
                : frame.get(local.register());
    }

    boolean wantsProbe(Prototype function, int position) {
        boolean holds = home != null && (frame != null || mayYetBeDeclared()) && home.call.runs(function);
        return (home != null && holds && home.variable.needsProbe(function.code(), position))
                || setsNamesake(function, position)
                || (position > 0 && setsNamesake(function, position - 1));
    }

    private boolean setsNamesake(Prototype function, int position) {
        return function.code().instruction(position) instanceof Load.SetFree set
                && function.code().captures().get(set.capture()).name().equals(name());
    }

    /** Called at every probe, before {@link #written}. */
    void arrive(FrameView.Active innermost) {
        Generator generator = frame == null && cell == null && hasWriter() ? passedTo() : null;
        if (generator != null && generator.state() == Generator.State.SUSPENDED) {
            frame = generator.frame();
            vm.debugging().watch(frame);
        } else if (home == null && cell == null && shared != null && shared.get() instanceof Cell born) {
            cell = born;
            findHome();
            repeatWanted = home != null;
            vm.debugging().watch(innermost);
            forgetWriter();
            accept();
        } else if (home == null || !home.call.is(innermost)) {
            return;
        } else if (frame != null) {
            frame = innermost;
        } else if (mayYetBeDeclared() && home.variable.isInScope(innermost)) {
            frame = innermost;
            cell = null;
            justDeclared = true;
            declaredAt = Math.max(declaredAt, vm.ticker().now());
            vm.debugging().watch(innermost);
        }
    }

    @Override
    @Nullable
    Write written(FrameView.Active innermost) {
        if (innermost.position() == nextRound && home != null && home.call.is(innermost)) {
            setCertain(true);
        }
        if (!justDeclared || home == null) {
            return super.written(innermost);
        }
        justDeclared = false;
        forgetWriter();
        accept();
        LocalVariable local = Objects.requireNonNull(home.variable.in(innermost));
        return local.start() == 0
                ? new Write(innermost, name() + " was passed as " + show(value()), true)
                : new Write(
                        new FrameView.After(innermost, local.start() - 1, local.line()),
                        name() + " was declared as " + show(value()),
                        true);
    }

    void beforeInstruction(FrameView.Active innermost) {
        Closure closure = (Closure) innermost.function();
        int position = innermost.position();
        Instruction instruction = closure.prototype().code().instruction(position);
        if (frame != null && home != null && home.call.is(innermost)) {
            LocalVariable local = home.variable.in(innermost);
            if (local == null || !local.isInScopeAt(position)) {
                noteScope();
                frame = null;
            } else {
                findCell();
                expect(innermost, position, instruction.target() == local.register());
                boolean advances = instruction instanceof Branch.Next || instruction instanceof Branch.Resumed;
                nextRound = advances && instruction.writes().contains(local.register())
                        ? ((Branch) instruction).destination()
                        : -1;
            }
        } else if (instruction instanceof Load.SetFree set) {
            findCell();
            if (closure.cells().get(set.capture()).equals(cell)) {
                expect(innermost, position, true);
            }
        }
    }

    /** A closure may have captured the variable since it was last looked at. */
    private void findCell() {
        if (frame != null && home != null) {
            LocalVariable local = home.variable.in(frame);
            cell = cell == null && local != null ? frame.cell(local.register()) : cell;
            if (cell != null && shared == null && vm.ticker().now() >= watchedSince) {
                shared = vm.heap().follow(cell);
            }
        }
    }

    /**
     * The frame ends or yields. A yield gives the closures that have captured the variable a copy of their own, and the
     * watchpoint follows that copy.
     */
    void leave(FrameView.Active innermost, boolean yields) {
        if (frame != null && home != null && home.call.is(innermost)) {
            forgetWriter();
            noteScope();
            frame = yields && cell == null
                    ? Objects.requireNonNull(innermost.generator()).frame()
                    : null;
        }
    }
}
