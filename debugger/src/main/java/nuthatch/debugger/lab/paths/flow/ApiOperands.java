package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.debugger.lab.paths.state.AbstractSlot;
import nuthatch.debugger.lab.paths.state.AbstractSlot.Trait;
import nuthatch.debugger.lab.paths.state.AbstractStack;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.paths.state.SymbolNames;
import nuthatch.vm.api.CFunction;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** One call of an API function in one state: its arguments, and the slots that its declaration names. */
final class ApiOperands {
    /** What cannot be looked into, but for the methods of its type. */
    private static final TypeMask PLAIN_VALUES =
            TypeMask.of(Type.NULL, Type.BOOL, Type.INTEGER, Type.FLOAT, Type.USERPOINTER, Type.STRING);

    /** What can be called only if it has a metamethod for it. */
    private static final TypeMask WITH_METAMETHODS = TypeMask.of(Type.TABLE, Type.INSTANCE, Type.USERDATA);

    /**
     * A slot that the call works with.
     *
     * @param depth the depth at which it is the top
     * @param known its place among the known slots, or -1
     * @param type the symbol of its type
     */
    record Operand(StackEffect.Item item, String vm, Linear depth, int known, String type) {
        boolean isIndexed() {
            return !item.index().isEmpty();
        }
    }

    final ApiFunction function;
    final PathState state;
    /** The VM that the call pushes on and pops from. */
    final String vm;

    final List<Operand> operands = new ArrayList<>();

    private final Map<String, Linear> arguments;

    ApiOperands(ApiFunction function, String vm, Map<String, Linear> arguments, PathState state) {
        this.function = function;
        this.vm = vm;
        this.arguments = arguments;
        this.state = state;
        StackEffect effect = function.effect();
        Stream.concat(effect.reads().stream(), effect.before().stream())
                .filter(item -> !item.index().isEmpty())
                .forEach(item -> operands.add(indexed(item)));
        Linear depth = state.stack(vm).depth().minus(sizeOf(effect.before()));
        for (StackEffect.Item item : effect.before()) {
            Linear size = sizeOf(List.of(item));
            if (size.is(1) && item.count().isEmpty()) {
                operands.add(operand(item, vm, depth.plus(1)));
            }
            depth = depth.plus(size);
        }
    }

    Linear argument(String parameter) {
        return state.facts().resolve(Objects.requireNonNull(arguments.get(parameter), parameter));
    }

    /** How many slots at the top some items stand for. */
    Linear sizeOf(List<StackEffect.Item> items) {
        Linear size = Linear.ZERO;
        for (StackEffect.Item item : items) {
            String parameter = item.flag() + item.count();
            if (item.index().isEmpty() && item.less().isEmpty()) {
                size = size.plus(parameter.isEmpty() ? Linear.ONE : argument(parameter));
            }
        }
        return size;
    }

    /** An index is into the VM that comes last before it among the parameters. */
    private Operand indexed(StackEffect.Item item) {
        String owner = vm;
        for (ApiFunction.Parameter parameter : function.parameters()) {
            if (parameter.name().equals(item.index())) {
                break;
            }
            owner = ApiCallWalker.isVm(parameter)
                    ? Objects.requireNonNull(arguments.get(parameter.name())).name()
                    : owner;
        }
        Linear index = argument(item.index());
        AbstractStack stack = state.stack(owner);
        boolean fromTop = state.facts().rangeOf(index).high() < 0;
        return operand(item, owner, fromTop ? stack.depth().plus(index).plus(1) : index.minus(stack.base()));
    }

    private Operand operand(StackEffect.Item item, String owner, Linear depth) {
        AbstractStack stack = state.stack(owner);
        int known = stack.slotAt(depth, state.facts());
        String type = known >= 0 ? stack.slots().get(known).type() : ApiCallWalker.typeBelow(owner) + depth.name();
        return new Operand(item, owner, depth, known, type);
    }

    Optional<AbstractSlot> slotOf(Operand operand) {
        return operand.known() < 0
                ? Optional.empty()
                : Optional.of(state.stack(operand.vm()).slots().get(operand.known()));
    }

    /** The slot that the call takes for a key, if it has one and that is known. */
    Optional<AbstractSlot> key() {
        return operands.stream()
                .filter(operand -> operand.item().name().equals("key"))
                .findFirst()
                .flatMap(this::slotOf);
    }

    boolean isCallers(Operand operand) {
        return state.facts().rangeOf(operand.depth()).high() <= 0
                && !operand.depth().mentions(SymbolNames::hidesDepth);
    }

    /** The types that it can have, by its push and by what the path has asked about it. */
    List<Type> typesOf(Operand operand) {
        TypeMask pushed = slotOf(operand).map(AbstractSlot::types).orElse(TypeMask.ANY);
        return SlotTypes.possible(pushed, operand.type(), state.facts());
    }

    /** Whether the slots leave the call no reason to fail. */
    boolean cannotFail() {
        CFunction.Fails fails = function.facts().fails();
        boolean isNew = operands.stream()
                .limit(1)
                .allMatch(first ->
                        slotOf(first).filter(slot -> slot.is(Trait.NEW)).isPresent());
        return (fails == CFunction.Fails.BY_TYPE || (fails == CFunction.Fails.BY_CONTAINER && isNew))
                && operands.stream()
                        .allMatch(operand -> typesOf(operand).stream().allMatch(operand.item()::accepts));
    }

    /** Why the call cannot be meant as it is, if an index or a count is certain to be wrong. */
    Optional<String> mistake() {
        return operands.stream().flatMap(operand -> mistake(operand).stream()).findFirst();
    }

    private Optional<String> mistake(Operand operand) {
        String call = "`" + function.name() + "`";
        String role = operand.item().name();
        Linear index = operand.isIndexed() ? argument(operand.item().index()) : Linear.ONE;
        String place = !operand.isIndexed()
                ? "the slot for the " + role
                : index.isConstant() ? "index " + index.constant() : "the index";
        if (index.is(0)) {
            return Optional.of("Index 0 names no slot. The bottom is 1, and the top is -1.");
        }
        AbstractStack stack = state.stack(operand.vm());
        if (isPop(operand)) {
            return Optional.empty();
        }
        if (state.facts().rangeOf(operand.depth().plus(stack.base())).high() <= 0
                || (operand.isIndexed()
                        && state.facts()
                                        .rangeOf(operand.depth().minus(stack.depth()))
                                        .low()
                                > 0)) {
            return Optional.of("The stack has no such slot as " + place + ".");
        }
        for (Operand other : operands) {
            if (operand.isIndexed()
                    && !other.isIndexed()
                    && state.facts()
                            .resolve(operand.depth().minus(other.depth()))
                            .is(0)) {
                return Optional.of(sentence(place + " names the " + other.item().name() + " itself, where " + call
                        + " needs the " + role + "."));
            }
        }
        List<Type> types = typesOf(operand);
        if (operand.known() >= 0 && !types.isEmpty() && types.stream().noneMatch(type -> suits(operand, type))) {
            String needs = operand.item().types().isEmpty()
                    ? "a " + role
                    : String.join(" or ", operand.item().types());
            return Optional.of(sentence(place + " holds "
                    + SlotWords.describe(stack.slots().get(operand.known()), types) + ", where " + call + " needs "
                    + (operand.item().types().isEmpty() ? needs : SlotWords.withArticle(needs)) + "."));
        }
        return callsPastItsClosure(operand)
                ? Optional.of("The count is too high: " + call + " takes the function itself for `this`.")
                : Optional.empty();
    }

    /** A pop with too little on the stack is an underflow. */
    private boolean isPop(Operand operand) {
        return !operand.isIndexed() && ApiCallWalker.onlyPops(function);
    }

    private boolean suits(Operand operand, Type type) {
        AbstractSlot slot = slotOf(operand).orElseThrow();
        if (operand.item().name().equals("container") && operand.item().types().isEmpty()) {
            return !PLAIN_VALUES.allows(type) || looksUpMethod();
        }
        boolean isPlainTable = slot.types().equals(TypeMask.of(Type.TABLE));
        return operand.item().accepts(type) || (isCallee(operand) && WITH_METAMETHODS.allows(type) && !isPlainTable);
    }

    /** Whether the key on top could be the name of a method of a string or a number. */
    private boolean looksUpMethod() {
        List<AbstractSlot> slots = state.stack(vm).slots();
        return !slots.isEmpty()
                && slots.get(slots.size() - 1).text().matches("\"(?:len|slice|to\\w+|indexof|split|strip|subst)\"");
    }

    private boolean isCallee(Operand operand) {
        return function.facts().kind() == CFunction.Kind.CALL && !operand.isIndexed();
    }

    private boolean callsPastItsClosure(Operand operand) {
        List<AbstractSlot> slots = state.stack(vm).slots();
        return isCallee(operand)
                && state.facts().resolve(operand.depth()).is(0)
                && !slots.isEmpty()
                && slots.get(0).types().equals(TypeMask.FUNCTION);
    }

    private static String sentence(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
