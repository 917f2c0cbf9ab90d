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
import nuthatch.debugger.lab.paths.state.AbstractSlot.Trait;
import nuthatch.debugger.lab.paths.state.AbstractStack;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.paths.state.PathState.Doubt;
import nuthatch.debugger.lab.paths.state.SymbolNames;
import nuthatch.debugger.lab.paths.state.ValueRange;
import nuthatch.vm.api.CFunction;
import nuthatch.vm.api.StackFunctions;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/** Follows a call of an API function: which outcomes it can have, and whether its slots are right. */
final class ApiCallWalker {
    /** These give what is known of the stack, which no declaration can say. */
    static final String GET_TOP = "sq_gettop";

    static final String GET_TYPE = "sq_gettype";

    private static final Set<String> FORGET_ERROR = Set.of("sq_reseterror", "sq_getlasterror");
    private static final Linear FAILURE = Linear.of(-1);

    private final ExpressionWalker expressions;
    private final PathWalk walk;
    private final WalkedFrame frame;
    private final StackChanges changes;

    ApiCallWalker(ExpressionWalker expressions) {
        this.expressions = expressions;
        walk = expressions.walk;
        frame = expressions.frame;
        changes = new StackChanges(walk, frame);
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
        walk.usesOthersSlots |= state.doubts().isEmpty()
                && !onlyPops(function)
                && operands.operands.stream().anyMatch(operand -> operand.known() < 0);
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
        PathState state = StackChanges.markUses(operands, false, isAnswer ? before : before.failedAt(call.at()));
        state = changes.apply(operands, effect, call, isAnswer ? "finds no more" : "fails", state);
        return new Evaluated(state, function.returnsStatus() ? FAILURE : Linear.ZERO);
    }

    private Evaluated succeed(ApiOperands operands, Call call, List<Linear> outputs, PathState before) {
        ApiFunction function = operands.function;
        PathState state =
                StackChanges.markUses(operands, true, expressions.unknown.overwrite(call.at(), outputs, before));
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
            state = changes.apply(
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
}
