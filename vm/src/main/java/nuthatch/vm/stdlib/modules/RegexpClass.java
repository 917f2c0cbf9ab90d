package nuthatch.vm.stdlib.modules;

import java.util.List;
import java.util.Optional;
import nuthatch.vm.runtime.Array;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.ScriptClass;
import nuthatch.vm.runtime.ScriptError;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.NativeClass;
import nuthatch.vm.stdlib.text.Regexp;
import nuthatch.vm.stdlib.text.RegexpMeter;
import nuthatch.vm.stdlib.text.TextException;

/** The class {@code regexp}. */
final class RegexpClass {
    private interface Method {
        int call(NativeCall call) throws TextException;
    }

    private record Meter(Vm vm) implements RegexpMeter {
        @Override
        public void heartbeat() {
            vm.ticker().heartbeat();
        }

        @Override
        public void requireMemory(long bytes) {
            vm.heap().allowance().require(bytes);
        }
    }

    private static final String INVALID = "invalid regexp object";
    private static final NativeClass<Regexp> REGEXP = new NativeClass<>("regexp", Regexp.class);

    private static final List<Builtin> METHODS = List.of(
            method(
                    "constructor(pattern: string): instance",
                    "Compiles a regular expression, and throws if it is malformed.",
                    RegexpClass::construct),
            method(
                    "instance.match(str: string): bool",
                    "Tells whether the pattern matches the whole string.",
                    call -> call.returns(self(call).matches(call.string(2), new Meter(call.vm())))),
            method(
                    "instance.search(str: string, [start: int]): table|null",
                    "Gives the begin and end of the first match from an index on, or null if there is none.",
                    RegexpClass::search),
            method(
                    "instance.capture(str: string, [start: int]): array|null",
                    "Gives the begin and end of the first match from an index on, then those of each of its groups; or"
                            + " null if there is no match.",
                    RegexpClass::capture),
            method(
                    "instance.subexpcount(): int",
                    "Gives how many ranges capture finds: one for the match, and one for each group.",
                    call -> call.returnsInteger(self(call).groupCount())),
            method("instance._typeof(): string", "Makes typeof give \"regexp\".", call -> call.returns("regexp")));

    private RegexpClass() {}

    static ScriptClass create(Fiber fiber) {
        return REGEXP.create(fiber, null, METHODS);
    }

    private static Builtin method(String declaration, String documentation, Method body) {
        return new Builtin(declaration, documentation, call -> {
            try {
                return body.call(call);
            } catch (TextException refusal) {
                throw new ScriptError(String.valueOf(refusal.getMessage()));
            }
        });
    }

    private static int construct(NativeCall call) throws TextException {
        Instance instance = REGEXP.instance(call.get(1));
        if (instance.hostData() != null) {
            throw new ScriptError(INVALID);
        }
        instance.setHostData(Regexp.compile(call.string(2)));
        return 0;
    }

    private static int search(NativeCall call) throws TextException {
        Optional<Regexp.Range> match = self(call).search(call.string(2), start(call), new Meter(call.vm()));
        return match.isPresent() ? call.returns(table(call, match.get())) : 0;
    }

    private static int capture(NativeCall call) throws TextException {
        List<Regexp.Range> groups = self(call).capture(call.string(2), start(call), new Meter(call.vm()));
        if (groups.isEmpty()) {
            return 0;
        }
        Array ranges = new Array(call.heap(), groups.size());
        groups.forEach(group -> ranges.add(table(call, group)));
        return call.returns(ranges);
    }

    private static Table table(NativeCall call, Regexp.Range range) {
        Table table = new Table(call.heap());
        table.put("begin", (long) range.begin());
        table.put("end", (long) range.end());
        return table;
    }

    private static long start(NativeCall call) {
        return call.top() > 2 ? call.integer(3) : 0;
    }

    private static Regexp self(NativeCall call) {
        return REGEXP.require(call.get(1), INVALID);
    }
}
