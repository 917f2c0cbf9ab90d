package nuthatch.vm.stdlib.modules;

import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import nuthatch.vm.runtime.Intrinsic;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.UserPointer;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.Hashing;
import nuthatch.vm.stdlib.VersionedBuiltins;
import nuthatch.vm.stdlib.World;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** The {@code math} module. Its functions work in doubles and round once, to a float. */
final class MathModule {
    private static final List<Builtin> FUNCTIONS = List.of(
            unary("sqrt", "The square root.", Math::sqrt),
            unary("sin", "The sine of an angle in radians.", Math::sin),
            unary("cos", "The cosine of an angle in radians.", Math::cos),
            unary(
                    "asin",
                    "The angle that has this sine. Values beyond -1 or 1 count as those.",
                    x -> Math.asin(withinUnit(x))),
            unary(
                    "acos",
                    "The angle that has this cosine. Values beyond -1 or 1 count as those.",
                    x -> Math.acos(withinUnit(x))),
            unary("log", "The logarithm to base e.", Math::log),
            unary("log10", "The logarithm to base 10.", Math::log10),
            unary("tan", "The tangent of an angle in radians.", Math::tan),
            unary("atan", "The angle that has this tangent.", Math::atan),
            new Builtin(
                    "pure fastcall atan2(y: number, x: number): number",
                    "The angle of the point (x, y), from -PI to PI.",
                    call -> call.returnsFloat((float) Math.atan2(call.number(2), call.number(3)))),
            new Builtin(
                    "pure fastcall pow(x: number, y: number): number",
                    "x to the power of y, as a float.",
                    call -> call.returnsFloat(power(call.number(2), call.number(3)))),
            unary("floor", "The nearest whole number at or below x, as a float.", Math::floor),
            unary("ceil", "The nearest whole number at or above x, as a float.", Math::ceil),
            unary(
                    "round",
                    "The nearest whole number, as a float. Halves go away from zero.",
                    x -> Math.copySign(Math.floor(Math.abs(x) + 0.5), x)),
            unary("exp", "e to the power of x.", Math::exp),
            new Builtin(
                    "fastcall srand(seed: int)",
                    "Makes rand give the sequence that belongs to this seed.",
                    MathModule::seed),
            new Builtin("fastcall rand(): int", "A pseudo-random integer from 0 to RAND_MAX.", MathModule::random),
            new Builtin(
                    "pure fastcall fabs(x: number): float",
                    "The number without its sign, as a float.",
                    call -> call.returnsFloat(Math.abs(call.number(2)))),
            new Builtin(
                    "pure fastcall abs(x: number): number",
                    "The number without its sign. An integer stays one.",
                    new Intrinsic.Known(
                            Intrinsic.Operation.ABS,
                            call -> call.type(2) == Type.FLOAT
                                    ? call.returnsFloat(Math.abs(call.number(2)))
                                    : call.returnsInteger(Math.abs(call.integer(2))))),
            new Builtin(
                    "pure fastcall min(x: number, y: number, ...: number): number",
                    "The least of the arguments.",
                    new Intrinsic.Known(Intrinsic.Operation.MIN, call -> extreme(call, "min", -1))),
            new Builtin(
                    "pure fastcall max(x: number, y: number, ...: number): number",
                    "The greatest of the arguments.",
                    new Intrinsic.Known(Intrinsic.Operation.MAX, call -> extreme(call, "max", 1))),
            new Builtin(
                    "pure fastcall clamp(x: number, min: number, max: number): number",
                    "x, or the nearer bound if it lies outside them.",
                    MathModule::clamp),
            new Builtin(
                    "pure hash(obj): int",
                    "A hash of a simple value. Of a container only the type counts.",
                    call -> call.returnsInteger(Hashing.ofValue(call, call.get(2), 1))),
            new Builtin(
                    "pure deep_hash(obj, [depth: int]): int",
                    "A hash of a value and all that it holds, down to a depth of at most 200.",
                    MathModule::deepHash));

    private static final long RAND_MAX = Integer.MAX_VALUE;

    /** Among the VM's internals: the generator's state or, until it has one, the world that will supply it. */
    private static final String RANDOM_STATE = "math.rand";

    private MathModule() {}

    static Table exports(Vm vm, World world) {
        vm.internals().put(RANDOM_STATE, new UserPointer(world));
        Table exports = VersionedBuiltins.table(vm, "math", FUNCTIONS);
        exports.put("RAND_MAX", RAND_MAX);
        exports.put("PI", (float) Math.PI);
        exports.put("FLT_MAX", Float.MAX_VALUE);
        exports.put("FLT_MIN", Float.MIN_NORMAL);
        return exports;
    }

    private static Builtin unary(String name, String documentation, DoubleUnaryOperator function) {
        return new Builtin(
                "pure fastcall " + name + "(x: number): number", documentation, new Intrinsic.OfNumber(function));
    }

    private static double withinUnit(double x) {
        return Math.max(-1, Math.min(1, x));
    }

    /** C gives 1 in two cases where Java gives NaN. */
    private static float power(float x, float y) {
        return x == 1 || (x == -1 && Float.isInfinite(y)) ? 1 : (float) Math.pow(x, y);
    }

    private static int seed(NativeCall call) {
        call.vm().internals().put(RANDOM_STATE, call.integer(2));
        return 0;
    }

    /** The linear congruential generator of Numerical Recipes, with the better high bits folded into the low ones. */
    private static int random(NativeCall call) {
        Object stored = Objects.requireNonNull(call.vm().internals().get(RANDOM_STATE));
        long previous = stored instanceof UserPointer pointer && pointer.target() instanceof World world
                ? world.query(world::randomSeed)
                : (Long) stored;
        int state = (int) previous * 1_664_525 + 1_013_904_223;
        call.vm().internals().put(RANDOM_STATE, (long) state);
        return call.returnsInteger((state ^ (state >>> 16)) & RAND_MAX);
    }

    private static int extreme(NativeCall call, String name, int direction) {
        int best = 2;
        for (int index = 3; index <= call.top(); index++) {
            if (!TypeMask.NUMBER.allows(call.type(index))) {
                throw ScriptError.parameterType(name, index - 1, call.type(index), TypeMask.NUMBER);
            } else if (call.compare(index, best) == direction) {
                best = index;
            }
        }
        call.pushCopy(best);
        return 1;
    }

    private static int clamp(NativeCall call) {
        if (call.compare(3, 4) > 0) {
            throw new ScriptError("Invalid clamp range: min>max");
        }
        call.pushCopy(call.compare(2, 3) < 0 ? 3 : call.compare(2, 4) > 0 ? 4 : 2);
        return 1;
    }

    private static int deepHash(NativeCall call) {
        long depth = call.top() > 2 ? call.integer(3) : Hashing.MAX_DEPTH;
        if (depth < 1 || depth > Hashing.MAX_DEPTH) {
            throw new ScriptError("hashing depth must be between 1 and " + Hashing.MAX_DEPTH);
        }
        return call.returnsInteger(Hashing.ofValue(call, call.get(2), (int) depth));
    }
}
