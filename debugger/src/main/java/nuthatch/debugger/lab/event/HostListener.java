package nuthatch.debugger.lab.event;

import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostEvent.CallStarted;
import nuthatch.debugger.lab.event.HostEvent.Faulted;
import nuthatch.debugger.lab.event.HostEvent.Finished;
import nuthatch.debugger.lab.event.HostEvent.Freed;
import nuthatch.debugger.lab.event.HostEvent.HookEntered;
import nuthatch.debugger.lab.event.HostEvent.HookReturned;
import nuthatch.debugger.lab.event.HostEvent.Leaked;
import nuthatch.debugger.lab.event.HostEvent.MadeToFail;
import nuthatch.debugger.lab.event.HostEvent.NativeEntered;
import nuthatch.debugger.lab.event.HostEvent.NativeReturned;
import nuthatch.debugger.lab.event.HostEvent.Printed;
import nuthatch.debugger.lab.event.HostEvent.ScriptPaused;
import nuthatch.debugger.lab.event.HostEvent.StatementReached;
import nuthatch.debugger.lab.event.HostEvent.Thrown;
import nuthatch.debugger.lab.event.HostEvent.VmClosing;

/** Receives the kinds of {@link HostEvent} that it cares about, in the order in which they happened. */
public interface HostListener {
    default void statementReached(StatementReached event) {}

    default void callStarted(CallStarted event) {}

    default void madeToFail(MadeToFail event) {}

    default void callReturned(CallReturned event) {}

    default void nativeEntered(NativeEntered event) {}

    default void nativeReturned(NativeReturned event) {}

    default void hookEntered(HookEntered event) {}

    default void hookReturned(HookReturned event) {}

    default void scriptPaused(ScriptPaused event) {}

    default void thrown(Thrown event) {}

    default void leaked(Leaked event) {}

    default void printed(Printed event) {}

    default void freed(Freed event) {}

    default void vmClosing(VmClosing event) {}

    default void finished(Finished event) {}

    default void faulted(Faulted event) {}
}
