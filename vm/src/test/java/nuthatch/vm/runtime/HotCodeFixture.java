package nuthatch.vm.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nuthatch.vm.Quirrel;
import nuthatch.vm.compiler.Bindings;
import nuthatch.vm.compiler.Compiler;
import nuthatch.vm.syntax.Source;

/** A VM with a function that a test can make hot. */
abstract class HotCodeFixture {
    static final long HOT = (long) Tiering.STANDARD.warm + Tiering.STANDARD.hot;
    static final long ROUNDS = 2 * HOT;

    static final String SUM = """
            return function(rounds, item) {
              local sum = 0
              for (local i = 0; i < rounds; i++) {
                let part = item?.weight ?? 1
                sum += i % 2 == 0 ? part : item?.extra ?? 0
              }
              return sum
            }
            """;

    Vm vm = open(Tiering.STANDARD);
    final Closure sum = (Closure) evaluate(SUM);

    static Vm open(Tiering tiering) {
        Vm opened = Quirrel.open();
        opened.setTiering(tiering);
        return opened;
    }

    static List<Op> compiledIn(Closure function) {
        return Arrays.stream(function.prototype.ops)
                .filter(CompiledCode.class::isInstance)
                .toList();
    }

    Object sum(long rounds, String item) {
        return call(sum, rounds, evaluate("return " + item));
    }

    Object evaluate(String code) {
        return call(Compiler.of(vm).compile(vm.mainFiber(), new Source("test", code), Bindings.NONE, false));
    }

    Object call(Object function, Object... arguments) {
        List<Object> all = new ArrayList<>(List.of(Nil.NULL));
        all.addAll(List.of(arguments));
        return Interpreter.invoke(vm.mainFiber(), Interpreter.OnError.HANDLE, function, all.toArray());
    }
}
