package nuthatch.debugger.lab.paths.flow;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import nuthatch.debugger.lab.catalogue.Constants;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathFacts;
import nuthatch.debugger.lab.paths.state.ValueRange;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** Joins what a push says of a slot's type with what a path has asked about it. */
final class SlotTypes {
    private static final Map<Type, Long> CODES = Arrays.stream(Type.values())
            .collect(Collectors.toUnmodifiableMap(
                    type -> type, type -> Constants.of(type).value()));

    private SlotTypes() {}

    /** {@code symbol} stands for what {@code sq_gettype} gives. */
    static List<Type> possible(TypeMask pushed, String symbol, PathFacts facts) {
        ValueRange asked = facts.rangeOf(Linear.of(symbol));
        return Arrays.stream(Type.values())
                .filter(type -> pushed.allows(type) && asked.contains(Objects.requireNonNull(CODES.get(type))))
                .toList();
    }
}
