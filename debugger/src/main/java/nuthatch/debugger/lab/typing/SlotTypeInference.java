package nuthatch.debugger.lab.typing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.Constants;
import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.vm.api.CFunction;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/**
 * Guesses which values a function expects on the stack, from its calls of the API in the order of the source. A wrong
 * guess only sends a made-up call down the function's error path.
 */
public final class SlotTypeInference {
    /**
     * Calls whose pops are ignored. They mostly stand in a branch that returns, so the code after that branch still has
     * the slots.
     */
    private static final Set<String> CLEANUP_CALLS = Set.of("sq_pop", "sq_poptop", "sq_settop", "sq_remove");

    /** Higher indices are ignored, since no function has so many arguments. */
    private static final int HIGHEST_INDEX = 16;

    private final List<TypedExpression.ApiCall> calls = new ArrayList<>();

    /** The types that calls of {@code sq_gettype} are compared with. */
    private final Map<HostPosition, Type> tests = new HashMap<>();

    void note(TypedExpression.ApiCall call) {
        // The initialiser of an auto is checked twice.
        if (calls.isEmpty() || !calls.get(calls.size() - 1).place().equals(call.place())) {
            calls.add(call);
        }
    }

    void noteTest(TypedExpression.ApiCall call, TypedExpression.Constant constant) {
        if (call.function().name().equals("sq_gettype") && constant.value() instanceof Long code) {
            Constants.meaning(Type.class, code)
                    .map(Type.class::cast)
                    .filter(type -> type != Type.NULL)
                    .ifPresent(type -> tests.put(call.place(), type));
        }
    }

    public boolean calls(String function) {
        return calls.stream().anyMatch(call -> call.function().name().equals(function));
    }

    /** The types at the indices from 1 up to the highest that is written as a number. */
    public List<Type> frame() {
        List<Optional<Type>> types = LongStream.rangeClosed(1, HIGHEST_INDEX)
                .mapToObj(number -> typeAt(index -> isNumber(index, number)))
                .collect(Collectors.toCollection(ArrayList::new));
        while (!types.isEmpty() && types.get(types.size() - 1).isEmpty()) {
            types.remove(types.size() - 1);
        }
        return types.stream().map(type -> type.orElse(Type.TABLE)).toList();
    }

    /** The type that a parameter is the index of, if it is used as one. */
    public Optional<Type> typeAt(CppVariable parameter) {
        return typeAt(index -> reads(index, parameter));
    }

    public boolean isCompiled(CppVariable parameter) {
        return calls.stream()
                .anyMatch(call -> call.function().name().equals("sq_compile")
                        && reads(call.arguments().get(1), parameter));
    }

    /** The type that the function expects on top when it begins, if it expects one. */
    public Optional<Type> onTop() {
        return onTop(calls);
    }

    /** The type that it expects the call at a place to push. */
    public Optional<Type> pushedBy(HostPosition place) {
        List<TypedExpression.ApiCall> later = calls.stream()
                .dropWhile(call -> !call.place().equals(place))
                .skip(1)
                .toList();
        return onTop(later)
                .or(() -> later.stream().anyMatch(SlotTypeInference::isCall)
                        ? Optional.of(Type.CLOSURE)
                        : Optional.empty());
    }

    private Optional<Type> onTop(List<TypedExpression.ApiCall> following) {
        long above = 0;
        for (TypedExpression.ApiCall call : following) {
            if (CLEANUP_CALLS.contains(call.function().name())) {
                continue;
            }
            long wanted = -1 - above;
            StackEffect effect = call.function().effect();
            long taken = sizeOf(effect.before(), call);
            Optional<Type> type = typesIn(call, index -> isNumber(index, wanted))
                    .flatMap(Optional::stream)
                    .findFirst();
            if (type.isPresent()) {
                return type;
            } else if (taken > above) {
                return Optional.of(typeFor(effect.before().get(0)).orElse(Type.CLOSURE));
            }
            above += sizeOf(effect.after(), call) - taken;
        }
        return Optional.empty();
    }

    /** The type needed at an index. A slot that is used with no need of any type is guessed to be a callback. */
    private Optional<Type> typeAt(Predicate<TypedExpression> isIndex) {
        List<Optional<Type>> uses =
                calls.stream().flatMap(call -> typesIn(call, isIndex)).toList();
        return uses.stream()
                .flatMap(Optional::stream)
                .findFirst()
                .or(() -> uses.isEmpty() ? Optional.empty() : Optional.of(Type.CLOSURE));
    }

    /** For each use that a call makes of an index, the type that it needs there, if it needs one. */
    private Stream<Optional<Type>> typesIn(TypedExpression.ApiCall call, Predicate<TypedExpression> isIndex) {
        List<ApiFunction.Parameter> parameters = call.function().parameters();
        return IntStream.range(0, parameters.size())
                .filter(position -> isIndex.test(call.arguments().get(position)))
                .mapToObj(position ->
                        call.function().slotIndexedBy(parameters.get(position).name()))
                .flatMap(Optional::stream)
                .map(slot -> Optional.ofNullable(tests.get(call.place())).or(() -> typeFor(slot)));
    }

    /** The plainest type that a slot of a stack effect takes; empty if it takes any. */
    static Optional<Type> typeFor(StackEffect.Item slot) {
        if (slot.types().isEmpty()) {
            return slot.name().equals("container") ? Optional.of(Type.TABLE) : Optional.empty();
        }
        return Arrays.stream(Type.values())
                .filter(Objects.requireNonNull(TypeMask.named(slot.types().get(0)))::allows)
                .findFirst();
    }

    /** A count that is not written as a number is taken for 0. */
    private static long sizeOf(List<StackEffect.Item> items, TypedExpression.ApiCall call) {
        List<String> names = call.function().parameters().stream()
                .map(ApiFunction.Parameter::name)
                .toList();
        return items.stream()
                .mapToLong(item -> item.size(
                        name -> call.arguments().get(names.indexOf(name)) instanceof TypedExpression.Constant count
                                ? (Long) count.value()
                                : 0))
                .sum();
    }

    private static boolean isCall(TypedExpression.ApiCall call) {
        return call.function().facts().kind() == CFunction.Kind.CALL;
    }

    private static boolean isNumber(TypedExpression code, long number) {
        return code instanceof TypedExpression.Constant constant
                && constant.value().equals(number);
    }

    private static boolean reads(TypedExpression code, CppVariable variable) {
        if (code instanceof TypedExpression.Convert conversion) {
            return reads(conversion.operand(), variable);
        } else if (code instanceof TypedExpression.Characters characters) {
            return reads(characters.string(), variable);
        }
        return code instanceof TypedExpression.Load load
                && load.address() instanceof TypedExpression.VariableAddress address
                && address.variable().equals(variable);
    }
}
