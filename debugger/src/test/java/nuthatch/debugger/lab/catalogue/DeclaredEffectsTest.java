package nuthatch.debugger.lab.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.vm.Quirrel;
import nuthatch.vm.api.CFunction;
import nuthatch.vm.api.HostVm;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Calls each function that can fail with all kinds of slots, and holds what it does against its declaration. */
class DeclaredEffectsTest {
    private static final String FROZEN = "{a = 1} /* frozen */";
    private static final List<String> VALUES = List.of(
            "null",
            "0",
            "9",
            "true",
            "\"a\"",
            "{a = 1}",
            FROZEN,
            "[]",
            "[1]",
            "class { a = 1 }",
            "(class { a = 1 })()",
            "@() 1",
            "function() { throw 1 }",
            "(function() { yield 1 })()",
            "(function() { throw 1; yield 1 })()");

    /** Those whose arguments are all numbers and flags. */
    static List<ApiFunction> functions() {
        return Catalogue.standard().functions().stream()
                .filter(function -> function.canFail() && !operandsOf(function).isEmpty())
                .filter(function -> function.method().getDeclaringClass().isAssignableFrom(HostVm.class))
                .filter(function -> function.inputs().stream()
                        .skip(1)
                        .allMatch(input -> input.type().isPrimitive()))
                .filter(function -> !Set.of("sq_tailcall", "sq_wakeupvm").contains(function.name()))
                .toList();
    }

    private static List<StackEffect.Item> operandsOf(ApiFunction function) {
        return Stream.concat(function.effect().reads().stream(), function.effect().before().stream())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("functions")
    void successAndFailureDoWhatIsDeclared(ApiFunction function) throws ReflectiveOperationException {
        List<StackEffect.Item> operands = operandsOf(function);
        Set<String> complaints = new TreeSet<>();
        try (HostVm vm = Quirrel.openHost()) {
            String makers = VALUES.stream()
                    .map(value -> "function() { return " + value + " }")
                    .collect(Collectors.joining(","));
            assertThat(vm.compile("let makers = [" + makers + "]; return @(n) makers[n]()", "values", false))
                    .isTrue();
            vm.pushRootTable();
            assertThat(vm.call(1, true, false)).isTrue();
            for (int choice = 0; choice < (operands.size() == 1 ? 1 : VALUES.size()) * VALUES.size(); choice++) {
                for (boolean flag : List.of(false, true)) {
                    vm.setTop(2);
                    List<Integer> values = List.of(choice % VALUES.size(), choice / VALUES.size(), 1);
                    String complaint = tryCall(function, vm, values, flag);
                    if (!complaint.isEmpty()) {
                        complaints.add(values.stream()
                                        .limit(operands.size())
                                        .map(VALUES::get)
                                        .toList() + " " + complaint);
                    }
                }
            }
        }
        assertThat(complaints).isEmpty();
    }

    private static String tryCall(ApiFunction function, HostVm vm, List<Integer> values, boolean flag)
            throws ReflectiveOperationException {
        List<StackEffect.Item> operands = operandsOf(function);
        ToLongFunction<String> argument = name -> function.parameters().stream()
                        .anyMatch(parameter -> parameter.name().equals(name)
                                && parameter.text().startsWith("SQBool"))
                ? (flag ? 1 : 0)
                : name.equals("idx") ? 3 : name.equals("params") || flag ? 1 : 9;
        boolean typesFit = true;
        for (int index = 0; index < operands.size(); index++) {
            if (operands.get(index).size(argument) > 0) {
                vm.push(2);
                vm.pushNull();
                vm.pushInteger(values.get(index));
                assertThat(vm.call(2, true, false)).isTrue();
                vm.remove(-2);
                if (VALUES.get(values.get(index)).equals(FROZEN)) {
                    assertThat(vm.freezeInPlace(-1)).isTrue();
                }
                typesFit &= operands.get(index).accepts(vm.getType(-1));
            }
        }
        boolean isNew = Set.of("{a = 1}", "class { a = 1 }").contains(VALUES.get(values.get(0)));
        int before = vm.getTop();
        boolean worked = invoke(function, vm, argument);

        StackEffect declared =
                worked ? function.effect() : typesFit ? function.failureEffect() : function.wrongTypeEffect();
        long change = size(declared.after(), argument) - size(declared.before(), argument);
        if (vm.getTop() - before != change) {
            return (worked ? "works" : "fails") + " and changes the top by " + (vm.getTop() - before);
        }
        List<StackEffect.Item> pushes = declared.pushes();
        if (size(pushes, argument) > 0 && !pushes.get(pushes.size() - 1).accepts(vm.getType(-1))) {
            return "pushes " + vm.getType(-1);
        }
        CFunction.Fails fails = function.facts().fails();
        boolean mustWork =
                typesFit && (fails == CFunction.Fails.BY_TYPE || (fails == CFunction.Fails.BY_CONTAINER && isNew));
        return mustWork && !worked ? "fails" : "";
    }

    private static long size(List<StackEffect.Item> items, ToLongFunction<String> argument) {
        return items.stream().mapToLong(item -> item.size(argument)).sum();
    }

    private static boolean invoke(ApiFunction function, HostVm vm, ToLongFunction<String> argument)
            throws ReflectiveOperationException {
        Class<?>[] types = function.method().getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            long value =
                    argument.applyAsLong(function.parameters().get(index + 1).name());
            arguments[index] = types[index] == boolean.class ? (Object) (value != 0) : (Object) (int) value;
        }
        Object result = function.method().invoke(vm, arguments);
        return !Stream.of(false, Optional.empty(), OptionalLong.empty(), OptionalDouble.empty(), OptionalInt.empty())
                .anyMatch(failure -> failure.equals(result));
    }
}
