package nuthatch.debugger.lab.event;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One thing that has happened in a run of a host program. Calls, natives and hooks nest. */
public sealed interface HostEvent {
    /** Calls the listener's method for this kind of event. */
    void sendTo(HostListener listener);

    /** An event at which the host can be paused. These are the numbered steps of a run. */
    sealed interface Stoppable extends HostEvent {
        HostPosition place();
    }

    /** A statement or a condition is about to run. One that begins with a call of the API is reported as that call. */
    record StatementReached(HostPosition place) implements Stoppable {
        @Override
        public void sendTo(HostListener listener) {
            listener.statementReached(this);
        }
    }

    /** The arguments of a call of the API are ready. */
    record CallStarted(ApiCall call) implements Stoppable {
        @Override
        public HostPosition place() {
            return call.place();
        }

        @Override
        public void sendTo(HostListener listener) {
            listener.callStarted(this);
        }
    }

    /** The innermost call of the API is about to return a failure, only because the user has asked for one. */
    record MadeToFail() implements HostEvent {
        @Override
        public void sendTo(HostListener listener) {
            listener.madeToFail(this);
        }
    }

    /**
     * The innermost call of the API has returned.
     *
     * @param results what it wrote through its parameters, by their names, and what it returned, as {@code return}
     * @param frame the current frame of its first argument; null if that is no VM, or is closed
     * @param failed whether it has said that it could not do its work; to throw on purpose is no failure
     * @param negative whether it returned a negative {@code SQRESULT}, as a tail call does even when it works
     * @param errorText after a failure, the last error as a script would print it; else empty
     */
    record CallReturned(
            ApiCall call,
            Map<String, ValueSnapshot> results,
            @Nullable FrameSnapshot frame,
            boolean failed,
            boolean negative,
            String errorText)
            implements HostEvent {
        @Override
        public void sendTo(HostListener listener) {
            listener.callReturned(this);
        }
    }

    /**
     * The VM has called a function of the host as a native, in a new frame.
     *
     * @param isErrorHandler whether it is called as its thread's error handler
     * @param inErrorHandler whether any error handler is running, this function included
     */
    record NativeEntered(String name, Arity arity, FrameSnapshot frame, boolean isErrorHandler, boolean inErrorHandler)
            implements HostEvent {
        @Override
        public void sendTo(HostListener listener) {
            listener.nativeEntered(this);
        }
    }

    /** The innermost native has its result. Its frame is still there. */
    record NativeReturned(String name, HostPosition place, long result, FrameSnapshot frame, boolean isErrorHandler)
            implements Stoppable {
        public static final long SUSPENDS = -666;
        public static final long TAIL_CALLS = -777;

        @Override
        public void sendTo(HostListener listener) {
            listener.nativeReturned(this);
        }
    }

    /**
     * The VM has called a function of the host that gets no frame, such as a release hook or a print function.
     *
     * @param cType the name of the function's type in the API, such as {@code SQPRINTFUNCTION}
     * @param argument for a release hook, the pointer that it is given; else null as a value
     */
    record HookEntered(String name, Kind kind, String cType, ValueSnapshot argument, boolean inErrorHandler)
            implements HostEvent {
        public enum Kind {
            RELEASE,
            COMPILER_MESSAGE,
            OTHER
        }

        @Override
        public void sendTo(HostListener listener) {
            listener.hookEntered(this);
        }
    }

    /** The innermost hook goes back to the VM. */
    record HookReturned(String name, HostPosition place) implements Stoppable {
        @Override
        public void sendTo(HostListener listener) {
            listener.hookReturned(this);
        }
    }

    /** A debugger has paused in a script, while the host waits at a place. */
    record ScriptPaused(HostPosition place) implements HostEvent {
        @Override
        public void sendTo(HostListener listener) {
            listener.scriptPaused(this);
        }
    }

    /**
     * A script throws, and nothing has unwound yet.
     *
     * @param place where the host is waiting
     * @param value what is thrown, as text
     * @param caught whether a {@code try} will catch it
     */
    record Thrown(HostPosition place, String function, String value, boolean caught) implements HostEvent {
        @Override
        public void sendTo(HostListener listener) {
            listener.thrown(this);
        }
    }

    /**
     * The program is ending, and nothing leads any more to a block that it allocated at a place.
     *
     * @param freer what should have freed it, between backquotes
     */
    record Leaked(HostPosition place, int size, String freer) implements HostEvent {
        @Override
        public void sendTo(HostListener listener) {
            listener.leaked(this);
        }
    }

    /** The host or a script has printed. */
    record Printed(OutputChannel channel, String bytes, boolean inErrorHandler) implements HostEvent {
        @Override
        public void sendTo(HostListener listener) {
            listener.printed(this);
        }
    }

    /** The VM has freed the memory of a userdata or an instance, which is named in words. */
    record Freed(String memory) implements HostEvent {
        @Override
        public void sendTo(HostListener listener) {
            listener.freed(this);
        }
    }

    /** The next call closes a VM. The frame is the current one of its main thread. */
    record VmClosing(HostPosition place, FrameSnapshot frame) implements HostEvent {
        @Override
        public void sendTo(HostListener listener) {
            listener.vmClosing(this);
        }
    }

    /**
     * The program has run to its end.
     *
     * @param frames the current frame of each VM that is still open
     * @param handles what each {@code HSQOBJECT} in the host's memory refers to; null if that is not known
     */
    record Finished(
            HostPosition place,
            List<FrameSnapshot> frames,
            @Nullable List<ValueSnapshot> handles) implements Stoppable {
        @Override
        public void sendTo(HostListener listener) {
            listener.finished(this);
        }
    }

    /** The run cannot go on. Its frames are still there. */
    record Faulted(HostPosition place, Cause cause, String message) implements Stoppable {
        public enum Cause {
            INDEX_OUT_OF_RANGE,
            WRONG_TYPE,
            USE_AFTER_RELEASE,
            OTHER
        }

        @Override
        public void sendTo(HostListener listener) {
            listener.faulted(this);
        }
    }
}
