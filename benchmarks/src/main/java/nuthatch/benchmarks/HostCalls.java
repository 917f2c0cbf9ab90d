package nuthatch.benchmarks;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.embed.Exposed;
import nuthatch.vm.embed.ScriptFunction;
import nuthatch.vm.embed.ScriptVm;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.lib.TwoArgFunction;
import org.luaj.vm2.lib.jse.CoerceJavaToLua;
import org.luaj.vm2.lib.jse.JsePlatform;

/** The cost of a call that adds two integers, from Java into a script and back, beside the same in LuaJ. */
final class HostCalls implements Benchmark {
    private static final int CALLS = 1_000_000;
    private static final int ROUNDS = 12;

    private static final String QUIRREL_ADD = "return @(a, b) a + b";
    private static final String LUA_ADD = "return function(a, b) return a + b end";

    /** Public, since LuaJ binds nothing else. */
    public static final class Adder {
        @Exposed
        public int add(int a, int b) {
            return a + b;
        }
    }

    /** Each side makes {@link #CALLS} calls that add 1, and gives the sum. */
    private record Pair(String name, LongSupplier quirrel, LongSupplier lua) {}

    @Override
    public String name() {
        return "host-calls";
    }

    @Override
    public void run(Bench bench) {
        try (ScriptVm vm = new ScriptVm();
                ScriptVm limited = new ScriptVm()) {
            limited.limitTicks(Integer.MAX_VALUE)
                    .limitTime(Duration.ofMinutes(1))
                    .limitMemory(64 << 20);
            Globals lua = JsePlatform.standardGlobals();
            LongSupplier intoLua = into(lua.load(LUA_ADD).call());
            report(List.of(
                    new Pair("Java to script", into(vm), intoLua),
                    new Pair("the same, with all three limits", into(limited), intoLua),
                    new Pair("the same, on the stack API", into(vm.stack()), intoLua),
                    new Pair("script to a bound method", toMethod(vm), toMethod(lua)),
                    new Pair("script to a native", toNative(vm), toNative(lua))));
        }
    }

    /** All take turns, so that each is timed with the JVM as warm as for the others. */
    private static void report(List<Pair> pairs) {
        double[][] best = new double[pairs.size()][];
        Arrays.setAll(best, index -> new double[] {Double.MAX_VALUE, Double.MAX_VALUE});
        for (int round = 0; round < ROUNDS; round++) {
            for (int index = 0; index < pairs.size(); index++) {
                best[index][0] = Math.min(best[index][0], nanosecondsPerCall(pairs.get(index).quirrel));
                best[index][1] = Math.min(best[index][1], nanosecondsPerCall(pairs.get(index).lua));
            }
        }
        Figures figures = new Figures("One call", "Nuthatch, ns", "LuaJ, ns", "ratio");
        for (int index = 0; index < pairs.size(); index++) {
            figures.row(pairs.get(index).name, best[index][0], best[index][1], best[index][0] / best[index][1]);
        }
    }

    private static double nanosecondsPerCall(LongSupplier calls) {
        long start = System.nanoTime();
        long sum = calls.getAsLong();
        long elapsed = System.nanoTime() - start;
        if (sum != CALLS) {
            throw new BadMeasurement("the sum is " + sum + ", not " + CALLS);
        }
        return (double) elapsed / CALLS;
    }

    private static LongSupplier into(ScriptVm vm) {
        ScriptFunction add = vm.eval(QUIRREL_ADD, ScriptFunction.class);
        return () -> {
            long sum = 0;
            for (int call = 0; call < CALLS; call++) {
                sum = add.callFor(long.class, sum, 1L);
            }
            return sum;
        };
    }

    /** The function stays on top of the stack. */
    private static LongSupplier into(HostVm v) {
        v.compile(QUIRREL_ADD, "add", true);
        v.pushRootTable();
        v.call(1, true, true);
        return () -> {
            long sum = 0;
            for (int call = 0; call < CALLS; call++) {
                v.pushNull();
                v.pushInteger(sum);
                v.pushInteger(1);
                v.call(3, true, true);
                sum = v.getInteger(-1).orElseThrow();
                v.pop(1);
            }
            return sum;
        };
    }

    private static LongSupplier into(LuaValue add) {
        return () -> {
            int sum = 0;
            for (int call = 0; call < CALLS; call++) {
                sum = add.call(LuaValue.valueOf(sum), LuaValue.valueOf(1)).checkint();
            }
            return sum;
        };
    }

    private static LongSupplier toMethod(ScriptVm vm) {
        return loop(vm, "host.add(sum, 1)", new Adder());
    }

    private static LongSupplier toMethod(Globals lua) {
        return loop(lua, "host:add(sum, 1)", CoerceJavaToLua.coerce(new Adder()));
    }

    private static LongSupplier toNative(ScriptVm vm) {
        HostVm v = vm.stack();
        v.pushRootTable();
        v.newClosureSlot(HostCalls::add, 0, "add(a: int, b: int): int", null);
        v.pop(1);
        return loop(vm, "host(sum, 1)", vm.globals().get("add", ScriptFunction.class));
    }

    private static int add(HostVm v) {
        v.pushInteger(v.getInteger(2).orElseThrow() + v.getInteger(3).orElseThrow());
        return 1;
    }

    private static LongSupplier toNative(Globals lua) {
        return loop(lua, "host(sum, 1)", new TwoArgFunction() {
            @Override
            public LuaValue call(LuaValue a, LuaValue b) {
                return valueOf(a.checkint() + b.checkint());
            }
        });
    }

    private static LongSupplier loop(ScriptVm vm, String call, Object host) {
        ScriptFunction loop = vm.eval(
                "return function(host, n) { local sum = 0; for (local i = 0; i < n; i++) sum = " + call
                        + "; return sum }",
                ScriptFunction.class);
        return () -> loop.callFor(long.class, host, CALLS);
    }

    private static LongSupplier loop(Globals lua, String call, LuaValue host) {
        LuaValue loop = lua.load("local host, n = ... local sum = 0 for i = 1, n do sum = " + call + " end return sum");
        return () -> loop.call(host, LuaValue.valueOf(CALLS)).checklong();
    }
}
