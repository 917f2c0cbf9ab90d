package nuthatch.vm.dagor.math;

import static nuthatch.vm.dagor.math.CNumbers.toInt;
import static nuthatch.vm.dagor.math.CNumbers.toUnsigned;

import java.util.List;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.stdlib.Builtin;

/** The module {@code dagor.random}. */
public final class RandomModule {
    private static final String NOISE = " The same arguments always give the same integer, from 0 to 0xFFFFFFFF.";

    private RandomModule() {}

    public static Object exports(Fiber fiber, Host host) {
        Table exports = new Table(fiber.vm().heap());
        exports.put("DAGOR_RAND_MAX", (long) Integer.MAX_VALUE);
        for (Builtin function : functions()) {
            exports.put(function.key(), function.closure(fiber.vm().heap()));
        }
        return exports;
    }

    private static List<Builtin> functions() {
        return List.of(
                Sqrat.function(
                        "rnd(): int",
                        "A random integer from 0 to DAGOR_RAND_MAX.",
                        call -> call.returnsInteger(sequence(call).nextBits() >>> 1)),
                Sqrat.function(
                        "frnd(): float",
                        "A random float that is at least 0 and less than 1.",
                        call -> call.returnsFloat(sequence(call).nextFloat())),
                Sqrat.function(
                        "srnd(): float",
                        "A random float that is at least -1 and less than 1.",
                        call -> call.returnsFloat(sequence(call).nextFloat() * 2 - 1)),
                Sqrat.function(
                        "rnd_float(start: float, end: float): float",
                        "A random float between two numbers.",
                        call -> call.returnsFloat(call.number(2)
                                + (call.number(3) - call.number(2))
                                        * sequence(call).nextFloat())),
                Sqrat.function(
                        "rnd_int(first: int, last: int): int",
                        "A random integer from first to last, both included.",
                        call -> call.returnsInteger(sequence(call).nextInt(toInt(call, 2), toInt(call, 3) + 1))),
                Sqrat.function(
                        "rnd_bound(end: int): int",
                        "A random integer that is at least 0 and less than end.",
                        call -> call.returnsInteger(sequence(call).nextInt(0, toInt(call, 2)))),
                Sqrat.function(
                        "rnd_range(start: int, end: int): int",
                        "A random integer that is at least start and less than end.",
                        call -> call.returnsInteger(sequence(call).nextInt(toInt(call, 2), toInt(call, 3)))),
                Sqrat.function(
                        "set_rnd_seed(seed: int): null",
                        "Restarts the random numbers from a seed of 32 bits. Without this, every run gives the same ones.",
                        call -> {
                            sequence(call).setSeed(toInt(call, 2));
                            return 0;
                        }),
                Sqrat.function(
                        "get_rnd_seed(): int",
                        "The present seed, with which set_rnd_seed goes on from here.",
                        call -> call.returnsInteger(sequence(call).seed())),
                new Builtin(
                        "fastcall gauss_rnd(n: number): float",
                        "A normally distributed float between -1 and 1."
                                + " For n of 0, 1 and 2 the standard deviation is 0.3, 0.2 and 0.1.",
                        RandomModule::gaussian),
                Sqrat.function(
                        "uint32_hash(value: int): int",
                        "Scrambles the lowest 32 bits of an integer." + NOISE,
                        call -> call.returnsInteger(Noise.at(toUnsigned(call, 2), 0, 0, 0))),
                Sqrat.function(
                        "uint_noise1D(x: int, seed: int): int",
                        "Noise at a place on a line." + NOISE,
                        call -> call.returnsInteger(Noise.at(toInt(call, 2), 0, 0, toUnsigned(call, 3)))),
                Sqrat.function(
                        "uint_noise2D(x: int, y: int, seed: int): int",
                        "Noise at a place in a plane." + NOISE,
                        call -> call.returnsInteger(Noise.at(toInt(call, 2), toInt(call, 3), 0, toUnsigned(call, 4)))),
                Sqrat.function(
                        "uint_noise3D(x: int, y: int, z: int, seed: int): int",
                        "Noise at a place in space." + NOISE,
                        call -> call.returnsInteger(
                                Noise.at(toInt(call, 2), toInt(call, 3), toInt(call, 4), toUnsigned(call, 5)))));
    }

    private static int gaussian(NativeCall call) {
        long number = call.integer(2);
        if (number < 0 || number >= Gaussian.BY_NUMBER.size()) {
            throw new ScriptError("Argument (lookup table number) must be in range [0..2]");
        }
        return call.returnsFloat(sequence(call).next(Gaussian.BY_NUMBER.get((int) number)));
    }

    private static RandomSequence sequence(NativeCall call) {
        return RandomSequence.of(call.vm());
    }
}
