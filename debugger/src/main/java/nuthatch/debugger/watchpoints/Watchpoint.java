package nuthatch.debugger.watchpoints;

import java.util.Objects;
import nuthatch.debugger.inspect.Lvalue;
import nuthatch.debugger.inspect.Member;
import nuthatch.debugger.inspect.ValueFormatter;
import nuthatch.vm.heap.HeapObject;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Vm;
import org.jspecify.annotations.Nullable;

/**
 * Follows the writes of one variable. It is told beforehand that an instruction writes the variable, or may. At the
 * next probe in that frame it compares the values, and so finds out whether the write has happened.
 */
public abstract sealed class Watchpoint permits MemberWatchpoint, VariableWatchpoint {
    /** A write that has happened, and the frame as it is to be shown. One that {@code declares} is a variable's first. */
    public record Write(FrameView frame, String description, boolean declares) {}

    /** A write whose end no probe has seen. It has no writer if no script was running. */
    public record Unseen(@Nullable FrameView writer) {}

    /**
     * In place of a position, means the instruction just before the next probe. A running frame does not store its
     * position at every instruction, but one that writes never jumps.
     */
    static final int JUST_BEFORE = -1;

    private record Writer(FrameView.Active frame, int position) {
        /**
         * Whether the writing instruction is still in progress, as when a native has written and then calls back into a
         * script.
         */
        boolean isWaitingBelow(FrameView.Active innermost) {
            return !innermost.equals(frame) && frame.index() <= frame.fiber().depth() && frame.position() == position;
        }
    }

    private final String name;
    private @Nullable Object last;
    private @Nullable Writer writer;

    /** Whether the write counts even if it leaves the same value. */
    private boolean certain;

    // A number is shown after one write and before the next, and formatting a float takes longer than all else.
    private @Nullable Object shownNumber;
    private String shownText = "";

    Watchpoint(String name) {
        this.name = name;
    }

    public static Watchpoint of(Vm vm, String name, Lvalue place) {
        if (place instanceof Member member) {
            return new MemberWatchpoint(vm, name, member);
        } else if (place instanceof Lvalue.Local local) {
            return new VariableWatchpoint(vm, local.name(), null, local.frame(), local.register());
        }
        Lvalue.Captured captured = (Lvalue.Captured) place;
        return new VariableWatchpoint(vm, captured.name(), captured.cell(), null, -1);
    }

    public final String name() {
        return name;
    }

    /** The variable's current value, or null if it does not exist now. */
    public abstract @Nullable Object value();

    /**
     * Accepts the current value without reporting a write, as after a change by the user. Returns whether it differs
     * from the last one seen.
     */
    public final boolean accept() {
        Object before = last;
        last = value();
        return !Objects.equals(before, last);
    }

    /** Finds the variable again after a seek in the history, during which it has not been followed. */
    void relocate() {
        forgetWriter();
        accept();
    }

    /** Whether this object, which a replay has just made again, is the one that holds the variable. */
    abstract boolean isBornWith(HeapObject object);

    /**
     * Whether the variable existed at a tick. If not, a write at that time was of an earlier variable in the same
     * place.
     */
    public boolean existedAt(long tick) {
        return true;
    }

    /** A tick up to which the variable has not existed. */
    public long absentUntil() {
        return 0;
    }

    /**
     * Whether it has learned, since the last call, of more code that writes the variable. A search must then replay its
     * interval again.
     */
    public boolean takeRepeatRequest() {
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

    final void setCertain(boolean surely) {
        certain = surely;
    }

    /** Call it at every probe. Returns the write that has just ended, if one has. */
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
        return write(innermost.equals(candidate.frame) ? new FrameView.After(innermost, position) : innermost, before);
    }

    /**
     * Gives up waiting for a probe, and returns the change since the last one, if there is any. A native may write and
     * then call a script that writes again, and the host may write while no script runs.
     *
     * @param next the frame that is about to write; if its own instruction has begun the write, that goes on
     */
    public final @Nullable Unseen takeUnseen(FrameView.@Nullable Active next) {
        FrameView.Active begun = writer == null ? null : writer.frame;
        if (begun != null && begun.equals(next)) {
            return null;
        }
        writer = null;
        boolean isLive = begun != null && begun.index() <= begun.fiber().depth() && begun.function() instanceof Closure;
        return accept() ? new Unseen(isLive ? begun : null) : null;
    }

    /** Describes the write that has just replaced a value. Returns null for one that the user should not see. */
    @Nullable
    Write write(FrameView frame, @Nullable Object before) {
        return new Write(frame, describe(before, last), false);
    }

    public final String describe(@Nullable Object before, @Nullable Object after) {
        return name + ": " + show(before) + " → " + show(after);
    }

    public final String show(@Nullable Object value) {
        if (!(value instanceof Number)) {
            return value == null ? "(absent)" : ValueFormatter.of(value);
        } else if (!value.equals(shownNumber)) {
            shownNumber = value;
            shownText = ValueFormatter.of(value);
        }
        return shownText;
    }

    final void forgetWriter() {
        writer = null;
    }
}
