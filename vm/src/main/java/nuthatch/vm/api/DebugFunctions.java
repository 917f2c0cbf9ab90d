package nuthatch.vm.api;

import java.util.List;
import java.util.Optional;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.runtime.Callable;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.FrameView;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.ScriptDebugHook;
import nuthatch.vm.runtime.ScriptError;
import org.jspecify.annotations.Nullable;

/** Looks at the calls in progress. Level 0 is the innermost: in a native, the native itself. */
public interface DebugFunctions extends ApiChapter {
    /** Hears of every call, line and return of script functions. */
    @FunctionalInterface
    @CType("typedef void (*SQDEBUGHOOK)(HSQUIRRELVM v, SQInteger type, const char *source, SQInteger line,"
            + " const char *function);")
    interface NativeDebugHook {
        /**
         * No events are sent while this runs.
         *
         * @param type {@code c} for a call, {@code l} a line, {@code r} a return, {@code e} an error, {@code x} the end
         */
        void event(HostVm v, char type, String source, long line, String function);
    }

    /** Where a call is. A native's source is {@code NATIVE} and its line -1. */
    @CType("struct SQStackInfos { const char *funcname; const char *source; SQInteger line; };")
    record StackInfo(String function, String source, long line) {}

    /**
     * A script function.
     *
     * @param identity the same for all its closures
     */
    @CType("struct SQFunctionInfo { SQUserPointer funcid; const char *name; const char *source; SQInteger line; };")
    record FunctionInfo(Object identity, String name, String source, long line) {}

    @CFunction(
            c = "SQRESULT sq_stackinfos(HSQUIRRELVM v, SQInteger level, [out] SQStackInfos *info)",
            kind = CFunction.Kind.QUESTION,
            about = """
                Gives the function, source and line of a call in progress. Level 0 is the innermost, 1 its caller, \
                and so on until it fails.""",
            done = "The call at level {level} is of {info}.",
            failed = "There is no call at level {level}.")
    default Optional<StackInfo> getStackInfo(int level) {
        Embedding embedding = slots().embedding;
        return frameAt(level)
                .map(frame -> new StackInfo(
                        embedding.decode(frame.functionName()),
                        embedding.decode(frame.sourceName()),
                        frame.reportedLine()));
    }

    @CFunction(
            c = "SQRESULT sq_getconstevalpos(HSQUIRRELVM v, [out] SQStackInfos *info)",
            kind = CFunction.Kind.QUESTION,
            about = """
                In a native that the compiler has called to evaluate a constant, gives the function, source and line \
                of that constant, which no call stack shows. It fails once a script runs. Only in Quirrel 4.53.""",
            done = "The constant being evaluated is in {info}.",
            failed = "No constant is being evaluated.")
    default Optional<StackInfo> getConstantPosition() {
        Slots slots = slots();
        slots.requireFunction("sq_getconstevalpos");
        return Optional.ofNullable(Compiler.of(slots.fiber.vm()).evaluating())
                .map(position -> new StackInfo(
                        slots.embedding.decode(position.function()),
                        slots.embedding.decode(position.source()),
                        position.line()));
    }

    @CFunction(
            c = "SQRESULT sq_getfunctioninfo(HSQUIRRELVM v, SQInteger level, [out] SQFunctionInfo *info)",
            about = "Gives the name, source and first line of the script function at a level. A native fails.",
            done = "The function at level {level} is {info}.")
    default Optional<FunctionInfo> getFunctionInfo(int level) {
        Embedding embedding = slots().embedding;
        return slots().ask(() -> {
            if (!(frameAt(level).map(FrameView::function).orElse(null) instanceof Closure closure)) {
                throw new ScriptError("the object is not a closure");
            }
            FunctionHeader header = closure.prototype().header();
            return new FunctionInfo(
                    closure.prototype(),
                    embedding.decode(header.name()),
                    embedding.decode(header.source().name()),
                    header.line());
        });
    }

    @CFunction(
            c = "const char *sq_getlocal(HSQUIRRELVM v, SQUnsignedInteger level, SQUnsignedInteger number)",
            stack = "-- value",
            kind = CFunction.Kind.QUESTION,
            about = """
                Pushes a variable of the script function at a level, and gives its name. They count from 0, free \
                variables first. After the last, it gives null and pushes nothing.""",
            done = "Pushed {value}, the variable {return} at level {level}.",
            failed = "There is no variable {number} at level {level}.")
    default Optional<String> getLocal(int level, int number) {
        List<FrameView.Variable> variables =
                frameAt(level).map(FrameView::reportedVariables).orElse(List.of());
        if (number < 0 || number >= variables.size()) {
            return Optional.empty();
        }
        slots().push(variables.get(number).value());
        return Optional.of(variables.get(number).name());
    }

    private Optional<FrameView> frameAt(int level) {
        Fiber fiber = slots().fiber;
        return level >= 0 && level < fiber.depth() ? Optional.of(fiber.frame(level)) : Optional.empty();
    }

    @CFunction(
            c = "void sq_setnativedebughook(HSQUIRRELVM v, SQDEBUGHOOK hook)",
            about = """
                Has `hook` called at every call ('c'), line ('l') and return ('r') of script functions, before the \
                error handler ('e'), and when the VM ends ('x'). Null takes it away.""",
            done = "[{?hook}The debug hook is now {hook}|There is no debug hook now].")
    default void setNativeDebugHook(@Nullable NativeDebugHook hook) {
        slots().fiber.setDebugHook(hook == null ? null : new HookAdapter(slots().embedding, hook));
    }

    @CFunction(
            c = "void sq_setdebughook(HSQUIRRELVM v)",
            stack = "hook:function|null --",
            about = """
                Pops a function, or null, and makes it the debug hook. It gets the kind of event, the source, the \
                line and the function's name. Any other type is ignored, and stays on the stack.""",
            done = "Popped {hook}[{?hook} and made it the debug hook|, so there is no debug hook now].",
            failed = "Nothing happened: {hook} cannot be a debug hook.")
    default void setDebugHook() {
        Slots slots = slots();
        Object hook = slots.plain(-1);
        if (hook instanceof Callable || hook instanceof Nil) {
            slots.fiber.setDebugHook(hook instanceof Nil ? null : new ScriptDebugHook(slots.heap(), hook));
            slots.pop(1);
        }
    }
}
