package nuthatch.vm.api;

import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** Throws errors, and hears of those that scripts throw. */
public interface ErrorFunctions extends ApiChapter {
    @CFunction(
            c = "SQRESULT sq_throwerror(HSQUIRRELVM v, const char *message)",
            kind = CFunction.Kind.THROW,
            about = """
                Makes a string the last error and gives `SQ_ERROR`. Nothing is thrown until the native returns that, \
                so write `return sq_throwerror(...)`. A script's `try` then catches it.""",
            done = "The last error is now {error}. It is thrown if the native returns SQ_ERROR.")
    default int throwError(String message) {
        slots().fail(slots().embedding.encode(message));
        return HostFunction.ERROR;
    }

    @CFunction(
            c = "SQRESULT sq_throwobject(HSQUIRRELVM v)",
            stack = "value --",
            kind = CFunction.Kind.THROW,
            about = "As `sq_throwerror`, with a value of any type, which it pops.",
            done = "Popped {value} and made it the last error. It is thrown if the native returns SQ_ERROR.")
    default int throwObject() {
        slots().fail(slots().take(1).get(0));
        return HostFunction.ERROR;
    }

    @CFunction(
            c = "void sq_throwparamtypeerror(HSQUIRRELVM v, SQInteger nparam, SQInteger typemask, SQInteger type)",
            kind = CFunction.Kind.THROW,
            about = """
                Makes the VM's own wrong-argument message the last error. `nparam` counts `this` as 0, `typemask` \
                joins the `OT_` types that would do with `|`, and `type` is the one that came. Return `SQ_ERROR` next.""",
            done = "The last error is now {error}. It is thrown if the native returns SQ_ERROR.")
    default int throwParameterTypeError(int parameter, TypeMask expected, Type actual) {
        slots().fail(ScriptError.parameterType("", parameter, actual, expected).value());
        return HostFunction.ERROR;
    }

    @CFunction(
            c = "void sq_getlasterror(HSQUIRRELVM v)",
            stack = "-- thrown",
            about = """
                Pushes the value that was last thrown, which can be of any type, or null. Success does not clear it, \
                so read it only after a failure.""",
            done = "Pushed the last error: {thrown}.")
    default void getLastError() {
        slots().push(slots().fiber.lastError());
    }

    @CFunction(
            c = "void sq_reseterror(HSQUIRRELVM v)",
            about = "Sets the last error to null.",
            done = "The last error is now null.")
    default void resetError() {
        slots().attempt(() -> slots().fiber.setLastError(Nil.NULL));
    }

    @CFunction(
            c = "void sq_seterrorhandler(HSQUIRRELVM v)",
            stack = "handler:function|null --",
            about = """
                Pops a function, or null, and makes it the error handler. That is called at a throw that nothing will \
                catch, with null as `this` and the thrown value, while the frames are still alive. Any other type is \
                ignored, and stays on the stack.""",
            done = "Popped {handler}[{?handler} and made it the error handler|, so there is no error handler now].",
            failed = "Nothing happened: {handler} cannot be an error handler.")
    default void setErrorHandler() {
        Slots slots = slots();
        Object handler = slots.plain(-1);
        if (handler instanceof Callable || handler instanceof Nil) {
            slots.attempt(() -> slots.fiber.setErrorHandler(slots.take(1).get(0)));
        }
    }

    @CFunction(
            c = "HSQOBJECT sq_geterrorhandler(HSQUIRRELVM v)",
            about = "Gives the error handler, or null, in a handle.",
            done = "The error handler is {return}.")
    default ObjectHandle getErrorHandler() {
        return new ObjectHandle(slots().embedding, slots().fiber.errorHandler());
    }

    @CFunction(
            c = "void sq_notifyallexceptions(HSQUIRRELVM v, SQBool enable)",
            about = "Has the error handler called at every throw, even one that a `try` will catch.",
            done = "The error handler now hears [{?enable}of every throw|only of throws that nothing will catch].")
    default void notifyAllExceptions(boolean enable) {
        slots().fiber.vm().setReportsCaughtErrors(enable);
    }
}
