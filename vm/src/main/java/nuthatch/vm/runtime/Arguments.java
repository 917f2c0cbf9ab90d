package nuthatch.vm.runtime;

import java.util.List;
import nuthatch.vm.bytecode.FunctionHeader;
import nuthatch.vm.syntax.TypeMask;

/** Fits the arguments of a call to the function's parameters, or says why they do not fit. */
final class Arguments {
    private Arguments() {}

    /** Checks the count and types, fills in defaults, gathers {@code vargv}, and applies a bound {@code this}. */
    static void prepare(Fiber fiber, Closure closure, int base, int count) {
        FunctionHeader header = closure.prototype.header();
        int fixed = header.parameters().size() + 1;
        TypeMask rest = header.rest();
        List<Object> defaults = closure.defaults();
        if (count < fixed - defaults.size() || (rest == null && count > fixed)) {
            throw new ScriptError("wrong number of parameters passed to '" + header.name() + "' "
                    + header.source().name() + ":" + header.line() + counts(count, fixed, rest != null));
        }
        fiber.reserve(base + header.parameterRegisters());
        WeakRef environment = closure.environment();
        if (environment != null) {
            fiber.set(base, environment.get());
        }
        for (int missing = count; missing < fixed; missing++) {
            fiber.set(base + missing, defaults.get(defaults.size() - fixed + missing));
        }
        // Making the array may measure the heap, which forgets all that lies above the top.
        fiber.top = Math.max(fiber.top, base + fixed);
        if (rest != null) {
            Array extra = new Array(fiber.heap(), count - fixed);
            for (int index = fixed; index < count; index++) {
                check(fiber, header.name(), base, index, rest);
                extra.store(extra.extend(1), fiber, base + index);
            }
            fiber.setObject(base + fixed, extra, 0);
            fiber.top = Math.max(fiber.top, base + fixed + 1);
        }
        for (int index = 1; index < fixed && closure.prototype.hasTypedParameters; index++) {
            check(
                    fiber,
                    header.name(),
                    base,
                    index,
                    header.parameters().get(index - 1).type());
        }
    }

    static void check(Fiber fiber, NativeSignature signature, int base, int count) {
        int wanted = signature.count();
        if (!signature.takes(count)) {
            throw new ScriptError("wrong number of parameters passed to native closure '"
                    + (signature.name().isEmpty() ? "unknown" : signature.name()) + "'"
                    + counts(count, Math.abs(wanted), wanted < 0));
        }
        List<TypeMask> types = signature.types();
        for (int index = 0, end = Math.min(count, types.size()); index < end; index++) {
            check(fiber, signature.name(), base, index, types.get(index));
        }
    }

    private static void check(Fiber fiber, String function, int base, int index, TypeMask expected) {
        if (!expected.isAny() && !expected.allows(fiber.typeAt(base + index))) {
            throw ScriptError.parameterType(function, index, fiber.typeAt(base + index), expected);
        }
    }

    private static String counts(int passed, int required, boolean orMore) {
        return " (" + passed + " passed, " + (orMore ? "at least " : "") + required + " required)";
    }
}
