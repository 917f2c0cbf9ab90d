package nuthatch.debugger.lab.mistakes;

import java.util.Optional;
import java.util.stream.Stream;
import nuthatch.debugger.lab.catalogue.Channel;
import nuthatch.debugger.lab.ledger.Ledger;
import nuthatch.debugger.lab.ledger.Move;
import nuthatch.debugger.lab.ledger.Narrator;
import nuthatch.debugger.lab.machine.ApiCall;
import nuthatch.debugger.lab.machine.Callback;
import nuthatch.debugger.lab.machine.Observer;
import nuthatch.vm.api.CompilerFunctions;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.ValueText;
import nuthatch.vm.runtime.Values;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** Follows what is printed about an error, to see whether a handler and the host both report it. */
final class Reports implements Observer {
    private final Mistakes mistakes;
    private final Ledger ledger;

    /** What handlers have printed during the innermost call that can run them. */
    private final StringBuilder byHandlers = new StringBuilder();

    private boolean handlerHeard;

    /** The call whose error a handler has printed, until the next call that can fail in that way. */
    private @Nullable ApiCall reported;

    private String text = "";

    Reports(Mistakes mistakes, Ledger ledger) {
        this.mistakes = mistakes;
        this.ledger = ledger;
    }

    /** Whether a handler has run during the call that has just returned. */
    boolean hasHandlerHeard() {
        return handlerHeard && flagOf(ledger.last().call()).isPresent();
    }

    /** The parameter by which a call is told whether to run a handler. */
    private static Optional<String> flagOf(ApiCall call) {
        return Stream.of("invoke_err_handler", "raiseerror")
                .filter(call::hasValue)
                .findFirst();
    }

    @Override
    public void beforeCall(ApiCall call) {
        if (flagOf(call).isPresent() && !isInErrorHandler()) {
            byHandlers.setLength(0);
            handlerHeard = false;
            reported = null;
        }
    }

    @Override
    public void entered(Callback callback) {
        handlerHeard |= callback.kind() == CompilerFunctions.MessageHandler.class || isInHandler();
    }

    @Override
    public void afterCall(ApiCall call) {
        HostVm v = call.vm();
        if (v != null && call.failed() && flagOf(call).isPresent()) {
            text = ValueText.of(v.fiber().lastError());
            reported = !text.isBlank() && byHandlers.indexOf(text) >= 0 ? call : null;
        }
    }

    @Override
    public void printed(Channel channel, String bytes) {
        ApiCall first = reported;
        if (first != null && bytes.contains(text)) {
            String flag = flagOf(first).orElseThrow();
            mistakes.add(
                    Mistake.Kind.PRINTED_TWICE,
                    first.place(),
                    () -> "A handler has printed this call's error, \"" + ByteStrings.toText(text)
                            + "\", and it is printed again "
                            + (isInHandler() ? "when the native passes it on" : "afterwards")
                            + ". Pass SQFalse for `" + flag + "` where the caller deals with the failure itself.");
        } else if (isInHandler()) {
            handlerHeard = true;
            byHandlers.append(bytes);
        }
    }

    /** Nothing but its handler prints while the compiler runs. */
    private boolean isInHandler() {
        Move move = ledger.current();
        return (move != null && move.call().hasValue("raiseerror")) || isInErrorHandler();
    }

    private boolean isInErrorHandler() {
        for (HostVm v : ledger.vms()) {
            Fiber fiber = v.fiber().vm().runningFiber();
            for (int level = 0; level < fiber.depth() && !Values.isNull(fiber.errorHandler()); level++) {
                if (Narrator.isErrorHandler(fiber.frame(level))) {
                    return true;
                }
            }
        }
        return false;
    }
}
