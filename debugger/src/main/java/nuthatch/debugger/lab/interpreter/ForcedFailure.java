package nuthatch.debugger.lab.interpreter;

import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.vm.api.HostFunction;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.syntax.Type;

/** Makes a call of the API fail: it does to the stack and to the last error what a real failure does, and none of its work. */
final class ForcedFailure {
    private static final String ERROR = "the Lab made this call fail";

    /** Compiled in place of a source, so that the compiler's handlers hear of a real error. */
    private static final String BROKEN_SOURCE = "= " + ERROR;

    private ForcedFailure() {}

    /** Gives whether it has failed. A thread that is woken with an error may catch that. */
    static boolean apply(PendingCall call) {
        HostVm v = call.vm();
        if (v == null) {
            return true;
        }
        boolean invokesHandler = call.hasValue("invoke_err_handler") && call.number("invoke_err_handler") != 0;
        if (call.value("sourcename") instanceof String name) {
            return !v.compile(BROKEN_SOURCE, name, call.number("raiseerror") != 0);
        } else if (call.hasValue("resumedret")) {
            v.throwError(ERROR);
            return !v.wakeUp(call.number("resumedret") != 0, call.number("retval") != 0, invokesHandler, true);
        }
        // A function that has a sentence for failure with no error in it sets none.
        String sentence = call.function().facts().failed();
        if (invokesHandler && !callsNative(v, call)) {
            v.compile("throw \"" + ERROR + "\"", "made-to-fail.nut", false);
            v.pushNull();
            v.call(1, false, true);
            v.popTop();
        } else if (sentence.isEmpty() || sentence.contains("{error}")) {
            v.throwError(ERROR);
        }
        StackEffect effect = call.function().failureEffect();
        effect.pops().forEach(item -> v.pop((int) item.size(call::number)));
        effect.pushes().forEach(item -> push(v, item, call));
        return true;
    }

    /** The error of a native that the host calls goes straight back to it, past the handler. */
    private static boolean callsNative(HostVm v, PendingCall call) {
        return call.hasValue("params") && v.getType((int) (-1 - call.number("params"))) == Type.NATIVE_CLOSURE;
    }

    /** What is left behind is null, or a native that could not be stored, with its name. */
    private static void push(HostVm v, StackEffect.Item item, PendingCall call) {
        if (!(call.value("func") instanceof HostFunction function
                && call.value("declaration") instanceof String declaration)) {
            v.pushNull();
        } else if (item.name().equals("closure")) {
            v.newClosure(function, 0);
        } else {
            v.pushString(declaration.replaceFirst("(?s)^[^(]*?(\\w*)\\s*\\(.*", "$1"));
        }
    }
}
