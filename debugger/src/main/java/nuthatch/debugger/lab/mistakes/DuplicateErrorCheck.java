package nuthatch.debugger.lab.mistakes;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import nuthatch.debugger.lab.event.ApiCall;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostEvent.CallStarted;
import nuthatch.debugger.lab.event.HostEvent.HookEntered;
import nuthatch.debugger.lab.event.HostEvent.HookReturned;
import nuthatch.debugger.lab.event.HostEvent.NativeEntered;
import nuthatch.debugger.lab.event.HostEvent.NativeReturned;
import nuthatch.debugger.lab.event.HostEvent.Printed;
import nuthatch.debugger.lab.event.HostListener;
import nuthatch.debugger.lab.tracking.SlotTracker;
import nuthatch.debugger.lab.tracking.TrackedCall;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** Follows what is printed about an error, to see whether a handler and the host both report it. */
final class DuplicateErrorCheck implements HostListener {
    private final MistakeFinder mistakes;
    private final SlotTracker tracker;

    /** What handlers have printed during the innermost call that can run them. */
    private final StringBuilder byHandlers = new StringBuilder();

    /** For each native and hook in progress, whether it runs inside an error handler. */
    private final Deque<Boolean> callbacks = new ArrayDeque<>();

    private boolean handlerRan;

    /** The call whose error a handler has printed, until the next call that can fail in that way. */
    private @Nullable ApiCall reported;

    private String text = "";

    DuplicateErrorCheck(MistakeFinder mistakes, SlotTracker tracker) {
        this.mistakes = mistakes;
        this.tracker = tracker;
    }

    /** Whether a handler has run during the call that has just returned. */
    boolean hasHandlerRun() {
        return handlerRan && flagOf(tracker.last().call()).isPresent();
    }

    /** The parameter by which a call is told whether to run a handler. */
    private static Optional<String> flagOf(ApiCall call) {
        for (String flag : List.of("invoke_err_handler", "raiseerror")) {
            if (call.arguments().containsKey(flag)) {
                return Optional.of(flag);
            }
        }
        return Optional.empty();
    }

    @Override
    public void callStarted(CallStarted event) {
        boolean inErrorHandler = !callbacks.isEmpty() && callbacks.element();
        if (flagOf(event.call()).isPresent() && !inErrorHandler) {
            byHandlers.setLength(0);
            handlerRan = false;
            reported = null;
        }
    }

    @Override
    public void nativeEntered(NativeEntered event) {
        callbacks.push(event.inErrorHandler());
        handlerRan |= event.inErrorHandler() || isCompiling();
    }

    @Override
    public void hookEntered(HookEntered event) {
        callbacks.push(event.inErrorHandler());
        handlerRan |= event.kind() == HookEntered.Kind.COMPILER_MESSAGE || event.inErrorHandler() || isCompiling();
    }

    @Override
    public void nativeReturned(NativeReturned event) {
        callbacks.pop();
    }

    @Override
    public void hookReturned(HookReturned event) {
        callbacks.pop();
    }

    @Override
    public void callReturned(CallReturned event) {
        ApiCall call = event.call();
        if (event.failed() && flagOf(call).isPresent()) {
            text = event.errorText();
            reported = !text.isBlank() && byHandlers.indexOf(text) >= 0 ? call : null;
        }
    }

    @Override
    public void printed(Printed event) {
        boolean inHandler = event.inErrorHandler() || isCompiling();
        ApiCall first = reported;
        if (first != null && event.bytes().contains(text)) {
            String flag = flagOf(first).orElseThrow();
            mistakes.add(
                    Mistake.Kind.PRINTED_TWICE,
                    first.place(),
                    () -> "A handler has printed this call's error, \"" + ByteStrings.toText(text)
                            + "\", and it is printed again "
                            + (inHandler ? "when the native passes it on" : "afterwards")
                            + ". Pass SQFalse for `" + flag + "` where the caller deals with the failure itself.");
        } else if (inHandler) {
            handlerRan = true;
            byHandlers.append(event.bytes());
        }
    }

    /** Whether the compiler is running. Only the compiler's error handler can print then. */
    private boolean isCompiling() {
        TrackedCall tracked = tracker.current();
        return tracked != null && tracked.call().arguments().containsKey("raiseerror");
    }
}
