package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.catalogue.Constants;
import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.code.HostExpression.Call;
import nuthatch.debugger.lab.paths.state.AbstractSlot;
import nuthatch.debugger.lab.paths.state.AbstractSlot.Trait;
import nuthatch.debugger.lab.paths.state.AbstractStack;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.paths.state.PathState.Doubt;
import nuthatch.debugger.lab.paths.state.StackHistory;
import nuthatch.debugger.lab.paths.state.SymbolNames;
import nuthatch.debugger.lab.paths.state.ValueRange;
import nuthatch.vm.api.CFunction;
import nuthatch.vm.api.StackFunctions;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** Does to a state what the declaration of an API function says, for success and for failure. */
final class ApiCallWalker {
    /** These give what is known of the stack, which no declaration can say. */
    static final String GET_TOP = "sq_gettop";

    static final String LAST_ERROR = "the last error";

    private static final String GET_TYPE = "sq_gettype";

    private static final Set<String> FORGET_ERROR = Set.of("sq_reseterror", "sq_getlasterror");
    private static final Linear FAILURE = Linear.of(-1);

    private final ExpressionWalker expressions;
    private final PathWalk walk;
    private final WalkedFrame frame;

    ApiCallWalker(ExpressionWalker expressions) {
        this.expressions = expressions;
        walk = expressions.walk;
        frame = expressions.frame;
    }

    static boolean isVm(ApiFunction.Parameter parameter) {
        return parameter.type().equals(Catalogue.standard().vmType());
    }

    /** Whether it does nothing with the slots that it pops. */
    static boolean onlyPops(ApiFunction function) {
        return function.method().getDeclaringClass() == StackFunctions.class
                && !function.effect().pops().isEmpty();
    }

    /** How the symbols begin for the types of slots that are not known. */
    static String typeBelow(String vm) {
        return "type in " + vm + " at ";
    }

    List<Evaluated> call(ApiFunction function, Call call, ExpressionWalker.Arguments way, boolean isResultUsed) {
        List<ApiFunction.Parameter> parameters = function.parameters();
        Map<String, Linear> arguments = new HashMap<>();
        for (int index = 0; index < parameters.size(); index++) {
            // Another version of the function may have fewer parameters.
            arguments.put(
                    parameters.get(index).name(),
                    index < way.values().size() ? way.values().get(index) : Linear.of(SymbolNames.resultAt("absent")));
        }
        if (way.values().isEmpty() || parameters.isEmpty() || !isVm(parameters.get(0))) {
            return List.of(result(
                    function,
                    call,
                    expressions.unknown.overwrite(call.at(), outputs(function, way.values()), way.state())));
        }
        String vm = way.values().get(0).name();
        PathState state = way.state();
        if (!state.stacks().containsKey(vm)) {
            walk.hasLateVm |= walk.hasCalledUnknown;
            state = state.with(vm, state.stack(vm));
        }
        walk.vms.add(vm);
        List<Evaluated> outcomes = new ArrayList<>();
        for (ApiOperands operands : decideFlags(function, vm, arguments, state)) {
            outcomes.addAll(follow(operands, call, outputs(function, way.values()), isResultUsed));
        }
        return outcomes;
    }

    private static List<Linear> outputs(ApiFunction function, List<Linear> values) {
        return IntStream.range(0, Math.min(values.size(), function.parameters().size()))
                .filter(index -> function.parameters().get(index).isOut())
                .mapToObj(values::get)
                .toList();
    }

    /** Forks on each argument that says whether a slot is there, so that it is 0 or 1. */
    private static List<ApiOperands> decideFlags(
            ApiFunction function, String vm, Map<String, Linear> arguments, PathState state) {
        Optional<String> open = Stream.concat(function.effect().before().stream(), function.effect().after().stream())
                .map(StackEffect.Item::flag)
                .filter(flag ->
                        !flag.isEmpty() && !Set.of(Linear.ZERO, Linear.ONE).contains(arguments.get(flag)))
                .findFirst();
        if (open.isEmpty()) {
            return List.of(new ApiOperands(function, vm, arguments, state));
        }
        List<ApiOperands> ways = new ArrayList<>();
        for (Evaluated truth :
                Comparisons.compare("!=", Objects.requireNonNull(arguments.get(open.get())), Linear.ZERO, state)) {
            Map<String, Linear> decided = new HashMap<>(arguments);
            decided.put(open.get(), truth.value());
            ways.addAll(decideFlags(function, vm, decided, truth.state()));
        }
        return ways;
    }

    private List<Evaluated> follow(ApiOperands operands, Call call, List<Linear> outputs, boolean isResultUsed) {
        ApiFunction function = operands.function;
        PathState state = operands.state;
        if (function.name().equals(GET_TOP)) {
            AbstractStack stack = state.stack(operands.vm);
            return Evaluated.only(state, stack.base().plus(stack.depth()));
        }
        Optional<String> mistake = operands.mistake();
        if (mistake.isPresent()) {
            Optional<Extent> loop = report(operands, call, mistake.get());
            boolean onlyReads = function.effect().before().isEmpty()
                    && function.effect().after().isEmpty();
            state = onlyReads ? state : state.with(Doubt.SPOILED);
            // After a loop's leavings the path goes on as it was meant, to show whether the loop grows.
            if (function.canFail() && loop.isEmpty()) {
                return List.of(fail(operands, function.wrongTypeEffect(), call, state));
            }
        } else if (!operands.operands.isEmpty()) {
            walk.wellNamed
                    .computeIfAbsent(frame.site(call.at()), any -> new HashSet<>())
                    .add(state.depthOf(operands.vm));
        }
        List<Evaluated> outcomes = new ArrayList<>(List.of(succeed(operands, call, outputs, state)));
        if (function.canFail() && isResultUsed && !operands.cannotFail()) {
            outcomes.add(fail(operands, function.failureEffect(), call, state));
        } else if (!isResultUsed && isWorthFailing(operands)) {
            outcomes.add(fail(operands, function.failureEffect(), call, state.with(Doubt.UNCHECKED_FAILURE)));
        }
        return outcomes;
    }

    /**
     * A call whose result is ignored is trusted, unless a script decides whether it works, and failure leaves less. One
     * such failure is followed on a path. None is in a VM whose scripts all come from this function, or for a key that is
     * an index, or that the function has stored.
     */
    private boolean isWorthFailing(ApiOperands operands) {
        ApiFunction function = operands.function;
        return function.facts().fails() == CFunction.Fails.BY_SCRIPT
                && operands.key().stream()
                        .allMatch(key ->
                                key.types().equals(TypeMask.of(Type.STRING)) && !walk.storedKeys.contains(key.text()))
                && operands.state.doubts().isEmpty()
                && !operands.state.stack(operands.vm).isOwn()
                && change(operands, function.effect())
                                .minus(change(operands, function.failureEffect()))
                                .constant()
                        > 0;
    }

    private static Linear change(ApiOperands operands, StackEffect effect) {
        return operands.sizeOf(effect.after()).minus(operands.sizeOf(effect.before()));
    }

    /** Returns the loop whose leavings may be the cause. A count is meant to reach across those, and an index is not. */
    private Optional<Extent> report(ApiOperands operands, Call call, String message) {
        PathState state = operands.state;
        boolean byCount = operands.operands.stream().noneMatch(ApiOperands.Operand::isIndexed);
        Optional<Extent> loop = state.stack(operands.vm).slots().stream()
                .flatMap(slot -> slot.loop().stream())
                .filter(any -> !byCount)
                .reduce((below, above) -> above);
        if (!state.has(Doubt.SPOILED) && !state.has(Doubt.UNCHECKED_FAILURE)) {
            String where = frame.isFirst() ? "" : "In `" + frame.function().title() + "`, called from here: ";
            var fault = new StackFault(StackFault.Kind.WRONG_SLOT, frame.blame(call.at()), where + message, state);
            if (frame.isFirst() || !operands.function.effect().before().isEmpty()) {
                walk.misnamed.add(
                        new PathWalk.Misnamed(fault, frame.site(call.at()), state.depthOf(operands.vm), byCount, loop));
            }
        }
        return loop;
    }

    private Evaluated fail(ApiOperands operands, StackEffect effect, Call call, PathState before) {
        ApiFunction function = operands.function;
        boolean isAnswer = function.facts().kind() == CFunction.Kind.QUESTION;
        PathState state = markUses(operands, false, isAnswer ? before : before.failedAt(call.at()));
        state = apply(operands, effect, call, isAnswer ? "finds no more" : "fails", state);
        return new Evaluated(state, function.returnsStatus() ? FAILURE : Linear.ZERO);
    }

    private Evaluated succeed(ApiOperands operands, Call call, List<Linear> outputs, PathState before) {
        ApiFunction function = operands.function;
        PathState state = markUses(operands, true, expressions.unknown.overwrite(call.at(), outputs, before));
        noteHandle(operands, call, outputs);
        if (function.facts().fails() == CFunction.Fails.BY_CONTAINER) {
            operands.key().ifPresent(key -> walk.storedKeys.add(key.text()));
        }
        if (function.name().startsWith("sq_getstring") && !outputs.isEmpty()) {
            Linear text = state.read(SymbolNames.target(outputs.get(0)).orElse(""));
            state = state.assume(text, ValueRange.atLeast(1)).orElse(state);
        }
        AbstractStack stack = state.stack(operands.vm);
        boolean throwsError = function.facts().kind() == CFunction.Kind.THROW;
        if (throwsError || FORGET_ERROR.contains(function.name())) {
            state = state.with(
                    operands.vm,
                    stack.with(stack.history().withThrown(Optional.of(call.at()).filter(at -> throwsError))));
        }
        if (throwsError || !function.facts().stack().isEmpty()) {
            state = apply(
                    operands,
                    function.effect(),
                    call,
                    throwsError ? "sets the error" : function.canFail() ? "works" : "",
                    state);
        }
        if (function.name().equals(GET_TYPE)) {
            ApiOperands.Operand operand = operands.operands.get(0);
            List<Type> types = operands.typesOf(operand);
            return new Evaluated(
                    state,
                    types.size() == 1 ? Linear.of(Constants.of(types.get(0)).value()) : Linear.of(operand.type()));
        }
        return throwsError ? new Evaluated(state, FAILURE) : result(function, call, state);
    }

    private Evaluated result(ApiFunction function, Call call, PathState state) {
        boolean makesVm = function.type().result().equals(Catalogue.standard().vmType());
        if (makesVm || function.facts().kind() == CFunction.Kind.QUESTION) {
            String object = SymbolNames.objectAt(frame.site(call.at()));
            return new Evaluated(
                    makesVm ? state.with(object, AbstractStack.above(Linear.ZERO)) : state,
                    function.returnsStatus() ? Linear.ZERO : Linear.of(object));
        }
        // A function without a VM may fail for a reason that is not followed.
        boolean hasWorked =
                function.returnsStatus() && isVm(function.parameters().get(0));
        return hasWorked ? new Evaluated(state, Linear.ZERO) : expressions.fresh(call.at(), state);
    }

    /** Notes what the slots have served for, which later tells a result from something left over. */
    private static PathState markUses(ApiOperands operands, boolean works, PathState before) {
        ApiFunction function = operands.function;
        PathState state = before;
        boolean onlyReads = function.effect().before().isEmpty()
                && function.effect().after().isEmpty();
        boolean readsOut = onlyReads
                && (function.outCount() > 0
                        || (!function.returnsStatus() && function.method().getReturnType() != void.class))
                && !function.name().equals(GET_TYPE);
        boolean lends = function.parameters().stream()
                .anyMatch(parameter -> parameter.isOut() && !parameter.text().matches("SQ(Integer|Float|Bool) .*"));
        for (ApiOperands.Operand operand : operands.operands) {
            AbstractStack stack = state.stack(operand.vm());
            String role = operand.item().name();
            if (operand.known() >= 0) {
                stack = stack.change(operand.known(), slot -> {
                    boolean spent = readsOut
                            || (!operand.isIndexed()
                                    && (!works || function.facts().kind() == CFunction.Kind.CALL))
                            || (role.equals("container") && slot.is(Trait.FETCHED));
                    AbstractSlot used = spent ? slot.with(Trait.SPENT) : slot;
                    used = readsOut && lends ? used.with(Trait.BORROWED) : used;
                    return role.equals("iterator")
                            ? used.with(Trait.ITERATOR).with(Trait.SPENT).ofTypes(TypeMask.ANY)
                            : used;
                });
            } else if (operands.isCallers(operand)
                    && !onlyPops(function)
                    && !role.equals("container")
                    && !role.equals("iterator")
                    && before.failure().isEmpty()) {
                stack = stack.with(stack.history().readingCallers());
            }
            state = state.with(operand.vm(), stack);
        }
        return state;
    }

    /** A handle that outlives the function must have a reference added somewhere. */
    private void noteHandle(ApiOperands operands, Call call, List<Linear> outputs) {
        if (!frame.isFirst() || !operands.function.name().equals("sq_getstackobj") || outputs.isEmpty()) {
            return;
        }
        boolean isKeptAnyway = operands.slotOf(operands.operands.get(0))
                .filter(slot -> slot.is(Trait.FETCHED))
                .isPresent();
        SymbolNames.target(outputs.get(0))
                .filter(name -> "HSQOBJECT".equals(walk.index.file.globals().get(name)))
                .filter(name -> !isKeptAnyway && !walk.index.mayAddReference(name))
                .ifPresent(name -> walk.unowned.add(new StackFault(
                        StackFault.Kind.MISSING_ADDREF,
                        call.at(),
                        "`" + name
                                + "` outlives this call, but nothing adds a reference to it, so its object can be freed.",
                        operands.state)));
    }

    private PathState apply(ApiOperands operands, StackEffect effect, Call call, String verb, PathState before) {
        String vm = operands.vm;
        AbstractStack old = before.stack(vm);
        Optional<StackEffect.Item> filler =
                effect.pushes().stream().filter(item -> !item.less().isEmpty()).findFirst();
        Linear top = filler.map(item -> operands.argument(item.count()).minus(old.base()))
                .orElseGet(() -> old.depth().minus(operands.sizeOf(effect.pops())));
        Linear added = before.facts().resolve(top.minus(old.depth()));
        AbstractStack stack = filler.isPresent() && added.isConstant() && added.constant() > 0
                ? old.push(AbstractSlot.unknown(added, call.at(), "", "filler")
                        .ofTypes(filler.get().mask()))
                : old.popTo(top, before.facts());
        if (effect.pops().stream().anyMatch(item -> !item.index().isEmpty())) {
            stack = remove(stack, operands.operands.get(0));
        }
        if (operands.function.facts().kind() == CFunction.Kind.CALL && reachesIntoRun(stack)) {
            // The call is taken to use all that the loop has pushed, as a tail call does without popping it.
            stack = stack.unknownAt(stack.depth());
        }
        List<AbstractSlot> kept = stack.slots();
        List<AbstractSlot> popped = old.slots().stream()
                .filter(slot -> kept.stream().noneMatch(other -> other == slot))
                .toList();
        PathState state = before.with(vm, stack);
        if (!stack.floor().equals(old.floor())) {
            state = state.renew(typeBelow(vm));
        }
        PathState lowest = state;
        List<AbstractSlot> pushed = new ArrayList<>();
        for (StackEffect.Item item : effect.pushes()) {
            if (operands.sizeOf(List.of(item)).is(1)) {
                AbstractSlot slot = made(operands, item, call);
                pushed.add(slot);
                state = state.renew(slot.type()).with(vm, state.stack(vm).push(slot));
            }
        }
        walk.hasPushed |= !pushed.isEmpty();
        Linear count = before.facts().resolve(old.depth().minus(stack.depth()));
        state = state.step(call.at(), () -> sentence(operands, verb, popped, count, pushed));
        return effect.pops().isEmpty()
                ? state
                : noteDip(walk, vm, frame.blame(call.at()), onlyPops(operands.function), lowest, state);
    }

    private static boolean reachesIntoRun(AbstractStack stack) {
        return !stack.slots().isEmpty()
                && stack.slots().get(stack.slots().size() - 1).loop().isPresent()
                && stack.slots().stream().anyMatch(slot -> slot.is(Trait.RUN));
    }

    private static AbstractStack remove(AbstractStack stack, ApiOperands.Operand operand) {
        if (operand.known() < 0) {
            return stack.unknownAt(stack.depth().plus(-1));
        }
        List<AbstractSlot> rest = new ArrayList<>(stack.slots());
        rest.remove(operand.known());
        return stack.with(rest);
    }

    static PathState noteDip(PathWalk walk, String vm, Extent at, boolean isBlind, PathState state) {
        return noteDip(walk, vm, at, isBlind, state, state);
    }

    /** {@code lowest} is the state between the pops of a call and its pushes. */
    private static PathState noteDip(
            PathWalk walk, String vm, Extent at, boolean isBlind, PathState lowest, PathState after) {
        AbstractStack stack = after.stack(vm);
        if (stack.history().dip().isPresent()
                || lowest.facts().rangeOf(lowest.stack(vm).depth()).high() >= 0) {
            return after;
        }
        var dip = new StackHistory.Dip(at, isBlind, after.failure());
        PathState dipped = after.with(vm, stack.with(stack.history().withDip(dip)));
        if (!after.has(Doubt.SPOILED)) {
            walk.dips.merge(
                    dip,
                    dipped,
                    (first, other) -> first.doubts().size() > other.doubts().size() ? other : first);
        }
        return dipped;
    }

    private AbstractSlot made(ApiOperands operands, StackEffect.Item item, Call call) {
        ApiFunction function = operands.function;
        String type = SymbolNames.resultAt("type " + frame.site(call.at()) + " " + item.name());
        Optional<AbstractSlot> original =
                item.name().equals("copy") ? operands.slotOf(operands.operands.get(0)) : Optional.empty();
        AbstractSlot slot = AbstractSlot.unknown(
                        Linear.ONE,
                        call.at(),
                        original.map(AbstractSlot::text).orElseGet(() -> textOf(operands, item, call)),
                        type)
                .ofTypes(original.map(AbstractSlot::types).orElse(item.mask()));
        if (function.name().startsWith("sq_new")) {
            return slot.with(Trait.NEW);
        }
        return function.name().matches("sq_push(?:obj\\w*|\\w+table)?") ? slot.with(Trait.FETCHED) : slot;
    }

    /** What a card says of a slot beside its type. */
    private String textOf(ApiOperands operands, StackEffect.Item item, Call call) {
        String name = operands.function.name();
        if (name.startsWith("sq_push") && name.endsWith("table")) {
            return "the " + name.replaceAll("sq_push|table", "") + " table";
        }
        if (name.startsWith("sq_push") || name.equals("sq_newclosure")) {
            String argument = call.arguments().size() > 1
                    ? walk.index.file.quote(call.arguments().get(1).at())
                    : "";
            return operands.operands.isEmpty() ? argument : "from index " + argument;
        }
        if (name.startsWith("sq_new")) {
            return "new " + item.name();
        }
        return operands.key()
                .filter(key -> !key.text().isEmpty() && !key.text().contains("`"))
                .map(key -> "under `" + key.text() + "`")
                .orElse(name.equals("sq_getlasterror") ? LAST_ERROR : "the " + item.name() + " from `" + name + "`");
    }

    private static String sentence(
            ApiOperands operands, String verb, List<AbstractSlot> popped, Linear count, List<AbstractSlot> pushed) {
        List<String> deeds = new ArrayList<>();
        if (!count.is(0) && !(count.isConstant() && count.constant() < 0)) {
            deeds.add("pops " + (count.is(popped.size()) ? SlotWords.list(popped) : SlotWords.count(count)));
        }
        if (!pushed.isEmpty()) {
            deeds.add("pushes " + SlotWords.list(pushed));
        }
        String call = "`" + operands.function.name() + "` ";
        if (deeds.isEmpty()) {
            boolean wouldChange = !operands.function.effect().picture().isEmpty();
            return call
                    + (verb.isEmpty()
                            ? "leaves the stack as it is"
                            : wouldChange ? verb + ", and leaves the stack as it is" : verb)
                    + ".";
        }
        return call + (verb.isEmpty() ? "" : verb + ". It ") + String.join(", and ", deeds) + ".";
    }
}
