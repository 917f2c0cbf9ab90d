package nuthatch.debugger.session;

import java.util.Objects;
import nuthatch.debugger.inspect.Calls;
import nuthatch.debugger.inspect.Display;
import nuthatch.debugger.inspect.Member;
import nuthatch.debugger.inspect.Place;
import nuthatch.vm.runtime.Cell;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Loads;
import nuthatch.vm.runtime.LocalVariable;
import nuthatch.vm.runtime.Prototype;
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

    static DataWatch of(String name, Place place) {
        if (place instanceof Member member) {
            return new OfMember(name, member);
        } else if (place instanceof Place.Local local) {
            return new OfVariable(local.name(), null, local.frame(), local.register());
        }
        Place.Captured captured = (Place.Captured) place;
        Cell cell = captured.cell();
        FrameView.Active owner = cell.owner() == null ? null : Calls.ownerOf(cell);
        return new OfVariable(captured.name(), cell, owner, owner == null ? -1 : cell.slot() - owner.base());
    }

    /** Null if it has been removed. */
    abstract @Nullable Object value();

    /** Takes the present value as known, since the user's own changes are not to be stopped at. */
    final void accept() {
        last = value();
    }

    final void expect(FrameView.Active frame, int position, boolean surely) {
        if (writer == null || !certain || !writer.isWaitingBelow(frame)) {
            writer = new Writer(frame, position);
            certain = surely;
        }
    }

    final void doubt() {
        certain = false;
    }

    /** Called at every probe. */
    final @Nullable Write written(FrameView.Active innermost) {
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
                name + ": " + show(before) + " → " + show(last));
    }

    private static String show(@Nullable Object value) {
        return value == null ? "(absent)" : Display.of(value);
    }

    /** A part of an object, whose writes the heap's write check reports. */
    static final class OfMember extends DataWatch {
        final Member member;

        private OfMember(String name, Member member) {
            super(name);
            this.member = member;
        }

        @Override
        @Nullable
        Object value() {
            return member.find();
        }
    }

    /** A local or captured variable. Registers have no write check, so probes look at the instructions that write them. */
    static final class OfVariable extends DataWatch {
        /** The call in whose frame the variable is in scope. */
        private record Home(Activation call, Prototype function, LocalVariable variable) {}

        private @Nullable Cell cell;
        private @Nullable Home home;

        /** Where the variable was last seen in its home; a generator's frame moves. */
        private @Nullable FrameView frame;

        private OfVariable(String name, @Nullable Cell cell, @Nullable FrameView frame, int register) {
            super(name);
            this.cell = cell;
            this.frame = frame;
            if (frame != null) {
                frame.locals().stream()
                        .filter(local -> local.register() == register)
                        .forEach(local -> home = new Home(Activation.of(frame), Calls.functionOf(frame), local));
            }
        }

        @Nullable
        FrameView frame() {
            return frame;
        }

        boolean isGone() {
            return cell == null && home == null;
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
            return (home != null && home.function.equals(function))
                    || (function.code().instructions().get(position) instanceof Loads.SetFree
                            && function.code()
                                    .captures()
                                    .get(Operands.of(function, position).freeTarget)
                                    .name()
                                    .equals(name));
        }

        /** Called at every probe, before {@link #written}. */
        void arrive(FrameView.Active innermost) {
            if (home != null && home.call.is(innermost)) {
                frame = innermost;
            }
        }

        /** Called as an instruction is about to run; says whether to look again after it. */
        boolean anticipate(FrameView.Active innermost) {
            Closure closure = (Closure) innermost.function();
            int position = innermost.position();
            boolean atHome = home != null && home.call.is(innermost);
            if (!atHome && !wantsProbe(closure.prototype(), position)) {
                return false;
            }
            Operands operands = Operands.of(closure.prototype(), position);
            if (home != null && atHome) {
                LocalVariable variable = home.variable;
                if (position < variable.start() || position >= variable.end()) {
                    home = null;
                    return false;
                }
                cell = cell == null ? innermost.cell(variable.register()) : cell;
                expect(innermost, position, operands.target == variable.register());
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
            if (home != null && home.call.is(innermost)) {
                forgetWriter();
                frame = yields ? Objects.requireNonNull(innermost.generator()).frame() : null;
                home = yields && cell == null ? home : null;
            }
        }
    }

    final void forgetWriter() {
        writer = null;
    }
}
