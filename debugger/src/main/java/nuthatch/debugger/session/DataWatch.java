package nuthatch.debugger.session;

import java.util.Objects;
import nuthatch.debugger.inspect.Calls;
import nuthatch.debugger.inspect.Display;
import nuthatch.debugger.inspect.Member;
import nuthatch.debugger.inspect.Place;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Creations;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Generator;
import nuthatch.vm.runtime.HeapObject;
import nuthatch.vm.runtime.Lasting;
import nuthatch.vm.runtime.Loads;
import nuthatch.vm.runtime.LocalVariable;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/**
 * Follows the writes of one variable. It is told that an instruction writes it, or may, and finds out at the next probe
 * of that frame what has become of it.
 */
abstract sealed class DataWatch {
    /** A write that has happened, and the frame as it is to be shown. */
    record Write(FrameView frame, String description) {}

    /** The position of a writer that does not keep it up to date. Such instructions never jump. */
    static final int JUST_BEFORE = -1;

    private record Writer(FrameView.Active frame, int position) {
        /** A native that has written may call back into scripts before it returns. */
        boolean isWaitingBelow(FrameView.Active innermost) {
            return !innermost.equals(frame) && frame.index() <= frame.fiber().depth() && frame.position() == position;
        }
    }

    final String name;
    private @Nullable Object last;
    private @Nullable Writer writer;

    /** Whether the write counts even if it leaves the same value. */
    private boolean certain;

    private DataWatch(String name) {
        this.name = name;
    }

    static DataWatch of(Vm vm, String name, Place place) {
        if (place instanceof Member member) {
            return new OfMember(vm, name, member);
        } else if (place instanceof Place.Local local) {
            return new OfVariable(vm, local.name(), null, local.frame(), local.register());
        }
        Place.Captured captured = (Place.Captured) place;
        return new OfVariable(vm, captured.name(), captured.cell(), null, -1);
    }

    /** Null if it has been removed. */
    abstract @Nullable Object value();

    /** Takes the present value as known, since the user's own changes are not to be stopped at. Says whether it is new. */
    final boolean accept() {
        Object before = last;
        last = value();
        return !Objects.equals(before, last);
    }

    /** Finds the variable again after a journey in time, during which it has not been followed. */
    void relocate() {
        forgetWriter();
        accept();
    }

    /** Whether a replay is making this object, and it holds the variable. */
    abstract boolean isBornWith(HeapObject object);

    /** False if a write at that time was of an earlier variable in the same place. */
    boolean existedAt(long tick) {
        return true;
    }

    /** Whether it has found out, since it was last asked, where else the variable is written. */
    boolean takeNews() {
        return false;
    }

    final void expect(FrameView.Active frame, int position, boolean surely) {
        if (writer == null || !certain || !writer.isWaitingBelow(frame)) {
            writer = new Writer(frame, position);
            certain = surely;
        }
    }

    final boolean hasWriter() {
        return writer != null;
    }

    final void doubt() {
        certain = false;
    }

    /** Called at every probe. */
    @Nullable
    Write written(FrameView.Active innermost) {
        Writer candidate = writer;
        if (candidate == null || candidate.isWaitingBelow(innermost)) {
            return null;
        }
        writer = null;
        Object before = last;
        accept();
        if (!certain && Objects.equals(before, last)) {
            return null;
        }
        int position = candidate.position == JUST_BEFORE ? innermost.position() - 1 : candidate.position;
        return new Write(
                innermost.equals(candidate.frame) ? new FrameView.After(innermost, position) : innermost,
                describe(before, last));
    }

    final String describe(@Nullable Object before, @Nullable Object after) {
        return name + ": " + show(before) + " → " + show(after);
    }

    private static String show(@Nullable Object value) {
        return value == null ? "(absent)" : Display.of(value);
    }

    /** A part of an object, whose writes the heap's write check reports. */
    static final class OfMember extends DataWatch {
        private final Lasting owner;

        /** A {@link Lasting} in place of an object. */
        private final Object key;

        private OfMember(Vm vm, String name, Member member) {
            super(name);
            owner = vm.heap().follow(member.owner());
            key = member.key() instanceof HeapObject object ? vm.heap().follow(object) : member.key();
        }

        @Nullable
        HeapObject owner() {
            return owner.get();
        }

        @Nullable
        Object key() {
            return key instanceof Lasting lasting ? lasting.get() : key;
        }

        @Override
        boolean isBornWith(HeapObject object) {
            return object.equals(owner());
        }

        /** A table's literal makes all its slots first, and gives them their values next. */
        @Override
        @Nullable
        Write written(FrameView.Active innermost) {
            Write write = super.written(innermost);
            boolean premature = write != null
                    && Calls.functionOf(write.frame).code().instructions().get(write.frame.position())
                            instanceof Creations.NewTable
                    && write.frame instanceof FrameView.After;
            return premature ? null : write;
        }

        @Override
        @Nullable
        Object value() {
            HeapObject object = owner();
            Object at = key();
            return object == null || at == null ? null : new Member(object, at).find();
        }
    }

    /** A local or captured variable. Registers have no write check, so probes look at the instructions that write them. */
    static final class OfVariable extends DataWatch {
        /** The call that has declared the variable. */
        private record Home(LastingCall call, LocalVariable variable) {
            boolean covers(int position) {
                return variable.start() <= position && position < variable.end();
            }
        }

        private final Vm vm;
        private final long watchedSince;

        /** Unknown for a closed cell, until a replay comes to a time when it is open. */
        private @Nullable Home home;

        private @Nullable Lasting shared;
        private @Nullable Cell cell;

        /** Where the variable was last seen, while it is in scope; a generator's frame moves. */
        private @Nullable FrameView frame;

        // The variable is the last in its place to be declared by the time at which it is known to be in scope.
        private long declaredAt;
        private long inScopeAt;

        private boolean relocated;
        private boolean justDeclared;
        private boolean news;

        private OfVariable(Vm vm, String name, @Nullable Cell cell, @Nullable FrameView frame, int register) {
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
                    home = new Home(LastingCall.of(vm, owner), local);
                    frame = owner;
                    noteScope();
                }
            }
        }

        private void findHome() {
            if (home == null && cell != null && cell.owner() != null) {
                FrameView.Active owner = Calls.ownerOf(cell);
                settle(owner, cell.slot() - owner.base());
            }
        }

        /** Must be called before the variable is lost from sight. */
        void noteScope() {
            if (frame != null) {
                inScopeAt = Math.max(inScopeAt, vm.ticker().now());
            }
        }

        @Override
        void relocate() {
            relocated = true;
            justDeclared = false;
            cell = shared != null && shared.get() instanceof Cell known ? known : null;
            findHome();
            boolean inScope = cell == null ? mayYetBeDeclared() : cell.owner() != null;
            FrameView found = home == null || !inScope ? null : home.call.find(vm);
            frame = home != null && found != null && home.covers(found.position()) ? found : null;
            super.relocate();
            if (frame instanceof FrameView.Active active
                    && !active.equals(vm.runningFiber().frame(0))) {
                anticipate(active);
            }
        }

        private boolean mayYetBeDeclared() {
            return relocated && vm.ticker().now() <= inScopeAt;
        }

        @Override
        boolean isBornWith(HeapObject object) {
            return (shared != null && object.equals(shared.get())) || object.equals(passedTo());
        }

        /** The generator whose parameter this is. It has its arguments from the call that makes it. */
        private @Nullable Generator passedTo() {
            return home != null
                            && home.variable.start() == 0
                            && home.call.holder().get() instanceof Generator generator
                    ? generator
                    : null;
        }

        @Override
        boolean existedAt(long tick) {
            return tick >= declaredAt;
        }

        @Override
        boolean takeNews() {
            boolean had = news;
            news = false;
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
        @Nullable
        Object value() {
            if (cell != null || home == null || frame == null) {
                return cell == null ? null : cell.get();
            }
            int register = home.variable.register();
            return frame instanceof FrameView.Active active
                    ? new FrameView.After(active, home.variable.start()).get(register)
                    : frame.get(register);
        }

        boolean wantsProbe(Prototype function, int position) {
            return (home != null && (frame != null || mayYetBeDeclared()) && home.call.runs(function))
                    || (function.code().instructions().get(position) instanceof Loads.SetFree
                            && function.code()
                                    .captures()
                                    .get(Operands.of(function, position).freeTarget)
                                    .name()
                                    .equals(name));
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
                news = home != null;
                vm.debugging().watch(innermost);
                forgetWriter();
                accept();
            } else if (home == null || !home.call.is(innermost)) {
                return;
            } else if (frame != null) {
                frame = innermost;
            } else if (mayYetBeDeclared() && home.covers(innermost.position())) {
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
            if (!justDeclared || home == null) {
                return super.written(innermost);
            }
            justDeclared = false;
            forgetWriter();
            accept();
            int start = home.variable.start();
            return start == 0
                    ? new Write(innermost, name + " was passed as " + show(value()))
                    : new Write(
                            new FrameView.After(innermost, start - 1, home.variable.line()),
                            name + " was declared as " + show(value()));
        }

        /** Called as an instruction is about to run; says whether to look again after it. */
        boolean anticipate(FrameView.Active innermost) {
            Closure closure = (Closure) innermost.function();
            int position = innermost.position();
            boolean atHome = frame != null && home != null && home.call.is(innermost);
            if (!atHome && !wantsProbe(closure.prototype(), position)) {
                return false;
            }
            Operands operands = Operands.of(closure.prototype(), position);
            if (home != null && atHome) {
                if (!home.covers(position)) {
                    noteScope();
                    frame = null;
                    return false;
                }
                cell = cell == null ? innermost.cell(home.variable.register()) : cell;
                if (cell != null && shared == null && vm.ticker().now() >= watchedSince) {
                    shared = vm.heap().follow(cell);
                }
                expect(innermost, position, operands.target == home.variable.register());
                return true;
            }
            boolean writes = operands.freeTarget >= 0
                    && closure.cells().get(operands.freeTarget).equals(cell);
            if (writes) {
                expect(innermost, position, true);
            }
            return writes;
        }

        /** A yield parts a generator's variable from the closures that have captured it; the watch stays with those. */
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

    final void forgetWriter() {
        writer = null;
    }
}
