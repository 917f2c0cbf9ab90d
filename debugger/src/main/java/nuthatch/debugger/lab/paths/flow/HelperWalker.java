package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nuthatch.debugger.lab.paths.code.ClassDefinition;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.code.FunctionDefinition;
import nuthatch.debugger.lab.paths.code.HostExpression;
import nuthatch.debugger.lab.paths.code.HostExpression.Call;
import nuthatch.debugger.lab.paths.code.HostExpression.Local;
import nuthatch.debugger.lab.paths.code.HostExpression.Name;
import nuthatch.debugger.lab.paths.code.HostExpression.Opaque;
import nuthatch.debugger.lab.paths.code.HostExpression.Unary;
import nuthatch.debugger.lab.paths.code.HostStatement.Declare;
import nuthatch.debugger.lab.paths.code.HostVariable;
import nuthatch.debugger.lab.paths.state.AbstractSlot;
import nuthatch.debugger.lab.paths.state.AbstractStack;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.paths.state.SymbolNames;

/** Follows the file's own functions from their callers, and its objects from their constructors to their destructors. */
final class HelperWalker {
    private static final Pattern GUARD = Pattern.compile("(?i).*(?:guard|scope|restor|checker).*");
    private static final Pattern WITHOUT_DESTRUCTOR =
            Pattern.compile(".*\\*|bool|float|double|u?int\\w*|long|unsigned|size_t|H?SQ\\w+");

    private final ExpressionWalker expressions;
    private final PathWalk walk;
    private final WalkedFrame frame;

    HelperWalker(ExpressionWalker expressions) {
        this.expressions = expressions;
        walk = expressions.walk;
        frame = expressions.frame;
    }

    /** Follows a call of one of some overloads. */
    List<Evaluated> call(List<FunctionDefinition> overloads, String self, Call call, PathState state) {
        FunctionDefinition function = overloads.get(0);
        List<HostExpression> arguments = new ArrayList<>();
        for (FunctionDefinition.Parameter parameter : function.parameters()) {
            HostExpression argument = arguments.size() < call.arguments().size()
                    ? call.arguments().get(arguments.size())
                    : parameter.fallback().orElse(new Opaque(call.at(), List.of()));
            arguments.add(bound(parameter.variable(), argument));
        }
        return expressions.evaluateAll(arguments, state).stream()
                .flatMap(way -> enter(overloads, self, call.at(), way).stream())
                .toList();
    }

    private static HostExpression bound(HostVariable variable, HostExpression value) {
        return variable.isReference() && ExpressionWalker.isVariable(value) ? new Unary(value.at(), "&", value) : value;
    }

    private List<Evaluated> enter(
            List<FunctionDefinition> overloads, String self, Extent at, ExpressionWalker.Arguments way) {
        FunctionDefinition function = overloads.get(0);
        boolean recurses = frame.isIn(function);
        walk.hasRecursed |= recurses;
        boolean cannotEnter = recurses
                || overloads.size() > 1
                || frame.depth() >= walk.precision.helpers()
                || function.obstacle().isPresent()
                || !walk.index.isWorthEntering(function);
        List<HelperSummary> summaries = overloads.stream()
                .flatMap(overload -> walk.analysis.summaryOf(overload, cannotEnter).stream())
                .toList();
        if (summaries.isEmpty() && recurses && overloads.size() == 1 && walk.index.usesStack(function)) {
            // Only the first walk of a function comes here, which looks for the paths that end the recursion.
            return List.of();
        }
        if (summaries.isEmpty() && !cannotEnter) {
            return inline(function, self, at, way);
        }
        return summarized(
                function,
                summaries.size() == overloads.size() ? HelperSummary.ofAny(summaries) : HelperSummary.UNKNOWN,
                self,
                at,
                way);
    }

    private List<Evaluated> inline(
            FunctionDefinition function, String self, Extent at, ExpressionWalker.Arguments way) {
        PathState state = way.state();
        Set<String> parameters = new HashSet<>();
        for (FunctionDefinition.Parameter parameter : function.parameters()) {
            state = state.assign(parameter.variable().key(), way.values().get(parameters.size()));
            parameters.add(parameter.variable().key());
        }
        if (walk.index.usesStack(function)) {
            state = state.step(
                    at, () -> (function.isLambda() ? "The lambda" : "`" + function.title() + "`") + " is called.");
        }
        Map<Linear, List<PathState>> byResult = new LinkedHashMap<>();
        for (PathJump exit : new StatementWalker(walk, frame.enter(function, self, at)).body(state)) {
            byResult.computeIfAbsent(exit.value().orElse(Linear.ZERO), any -> new ArrayList<>())
                    .add(exit.state().without(parameters::contains));
        }
        List<Evaluated> outcomes = new ArrayList<>();
        byResult.forEach((result, states) -> StateThinner.thin(states, walk.precision.states() / 2, frame.site(at))
                .forEach(after -> outcomes.add(new Evaluated(after, result))));
        return outcomes;
    }

    private List<Evaluated> summarized(
            FunctionDefinition function,
            HelperSummary summary,
            String self,
            Extent at,
            ExpressionWalker.Arguments way) {
        List<String> keys = IntStream.range(0, way.values().size())
                .mapToObj(Integer::toString)
                .toList();
        boolean namesItsVms = summary.endings().stream()
                .flatMap(ending -> ending.effects().keySet().stream())
                .allMatch(vm -> keys.contains(vm) || (!UnknownCode.isLocal(vm) && self.equals(SymbolNames.THIS)));
        if (summary.endings().isEmpty() || !namesItsVms) {
            boolean usesVm = walk.index.usesVm(function);
            return List.of(expressions.fresh(
                    at, expressions.unknown.call(function.title(), at, vm -> usesVm, way.values(), way.state())));
        }
        List<Evaluated> outcomes = new ArrayList<>();
        for (HelperSummary.Ending ending : summary.endings()) {
            PathState state = expressions.unknown.overwrite(at, way.values(), way.state());
            for (Map.Entry<String, HelperSummary.Effect> effect :
                    ending.effects().entrySet()) {
                int parameter = keys.indexOf(effect.getKey());
                String vm = parameter < 0
                        ? effect.getKey()
                        : way.values().get(parameter).name();
                state = apply(effect.getValue(), function, vm, at, state);
            }
            String returns = ending.result().map(result -> " returns " + result).orElse(" returns");
            state = state.step(at, () -> "`" + function.title() + "`" + returns + ".");
            outcomes.add(
                    ending.result().isPresent()
                            ? new Evaluated(state, Linear.of(ending.result().get()))
                            : expressions.fresh(at, state));
        }
        return outcomes;
    }

    private PathState apply(
            HelperSummary.Effect effect, FunctionDefinition function, String vm, Extent at, PathState state) {
        walk.vms.add(vm);
        walk.hasPushed |= effect.change() > 0;
        AbstractStack stack = state.stack(vm);
        if (effect.throwsError()) {
            stack = stack.with(stack.history().withThrown(Optional.of(at)));
        }
        Linear depth = stack.depth().plus(effect.change());
        if (effect.dips() || effect.change() < 0) {
            return StackChanges.noteDip(walk, vm, frame.blame(at), false, state.with(vm, stack.unknownAt(depth)));
        }
        String type = SymbolNames.resultAt("type " + frame.site(at));
        var left = AbstractSlot.unknown(Linear.of(effect.change()), at, "from " + function.name(), type);
        return state.renew(type).with(vm, effect.change() == 0 ? stack : stack.push(left));
    }

    /** Whether the file shows all that making and destroying an object of a class does. */
    boolean canConstruct(String type, int arguments) {
        return walk.index
                .classNamed(type)
                .filter(found -> found.bases().isEmpty()
                        && found.fields().stream()
                                .noneMatch(field -> destructorOf(field.type()).isPresent()
                                        || GUARD.matcher(field.type()).matches())
                        && (!found.methods().contains("~" + type)
                                || destructorOf(type).isPresent())
                        && (found.methods().contains(type)
                                ? constructors(type, arguments).size() == 1
                                : arguments <= found.fields().size()))
                .isPresent();
    }

    private List<FunctionDefinition> constructors(String type, int arguments) {
        return walk.index.named(type).stream()
                .filter(function -> function.name().equals(type) && function.takes(arguments))
                .toList();
    }

    private Optional<FunctionDefinition> destructorOf(String type) {
        return walk.index.named(type).stream()
                .filter(function -> function.name().startsWith("~"))
                .findFirst();
    }

    /**
     * Fields get their default values before the constructor runs. Those that read other fields get them again after it,
     * since it is the constructor that initializes those.
     */
    List<Evaluated> construct(String type, Call call, PathState state) {
        String self = SymbolNames.objectAt(frame.site(call.at()));
        walk.objects.put(self, type);
        List<ClassDefinition.Field> fields =
                walk.index.classNamed(type).orElseThrow().fields();
        List<FunctionDefinition> constructors =
                constructors(type, call.arguments().size());
        Predicate<HostExpression> isFixed = value -> !value.contains(part -> part instanceof Call
                || (part instanceof Name name
                        && walk.index.field(type, name.name()).isPresent()));
        List<Evaluated> made = initialize(type, self, fields, isFixed, call.at(), state.renew(self));
        if (!constructors.isEmpty()) {
            made = Evaluated.then(made, outcome -> call(constructors, self, call, outcome.state()));
        } else {
            for (int index = 0; index < call.arguments().size(); index++) {
                String key = SymbolNames.field(self, fields.get(index).name());
                HostExpression argument = call.arguments().get(index);
                made = Evaluated.then(made, outcome -> assign(key, expressions.evaluate(argument, outcome.state())));
            }
        }
        return Evaluated.then(made, outcome -> {
            List<ClassDefinition.Field> unset = fields.stream()
                    .filter(field -> !outcome.state().variables().containsKey(SymbolNames.field(self, field.name())))
                    .toList();
            return initialize(type, self, unset, value -> true, call.at(), outcome.state());
        });
    }

    private List<Evaluated> initialize(
            String type,
            String self,
            List<ClassDefinition.Field> fields,
            Predicate<HostExpression> wanted,
            Extent at,
            PathState state) {
        FunctionDefinition caller = frame.function();
        var inClass = new FunctionDefinition(
                type, type, caller.at(), "void", List.of(), caller.body(), caller.uses(), Optional.empty());
        var inside = new ExpressionWalker(walk, frame.enter(inClass, self, at));
        List<Evaluated> made = Evaluated.only(state, Linear.of(self));
        for (ClassDefinition.Field field :
                frame.depth() < walk.precision.helpers() + 1 ? fields : List.<ClassDefinition.Field>of()) {
            Optional<HostExpression> value = field.value().filter(wanted);
            if (value.isPresent()) {
                String key = SymbolNames.field(self, field.name());
                made = Evaluated.then(made, outcome -> assign(key, inside.evaluate(value.get(), outcome.state())));
            }
        }
        return made.stream()
                .map(outcome -> new Evaluated(outcome.state(), Linear.of(self)))
                .toList();
    }

    private static List<Evaluated> assign(String key, List<Evaluated> values) {
        return values.stream()
                .map(value -> new Evaluated(value.state().assign(key, value.value()), value.value()))
                .toList();
    }

    /** A variable that has a destructor to run gets a second key, whose value is 1 if the file shows that destructor. */
    private static String destructorKey(HostVariable variable) {
        return "~" + variable.key();
    }

    List<PathState> declare(Declare declare, PathState before) {
        HostVariable variable = declare.variable();
        boolean mayOwn = declare.value() instanceof Call
                && !WITHOUT_DESTRUCTOR.matcher(variable.type()).matches();
        List<PathState> after = new ArrayList<>();
        for (Evaluated value : expressions.evaluate(bound(variable, declare.value()), before)) {
            PathState state =
                    expressions.store(new Local(declare.at(), variable), variable.key(), value.value(), value.state());
            if (mayOwn && walk.objects.containsKey(value.value().name())) {
                state = state.assign(destructorKey(variable), Linear.ONE);
            } else if (mayOwn && hasLostDepth(before, state)) {
                state = state.assign(destructorKey(variable), Linear.ZERO);
            }
            after.add(state);
        }
        return after;
    }

    private static boolean hasLostDepth(PathState before, PathState after) {
        return after.steps() > before.steps()
                && after.stacks().keySet().stream()
                        .anyMatch(vm -> after.stack(vm).slots().isEmpty()
                                && after.depthOf(vm).mentions(SymbolNames::hidesDepth));
    }

    /** Destroys the variables of a block, but for an object that is being returned, and forgets them. */
    List<PathState> leave(List<Declare> declared, Extent at, PathState before, Optional<Linear> returned) {
        List<PathState> states = List.of(before);
        Set<String> keys = new HashSet<>();
        for (int index = declared.size() - 1; index >= 0; index--) {
            Declare declare = declared.get(index);
            HostVariable variable = declare.variable();
            keys.addAll(List.of(variable.key(), destructorKey(variable)));
            if (before.variables().containsKey(destructorKey(variable))
                    && !returned.equals(Optional.of(before.read(variable.key())))) {
                var site = new Extent(at.start(), at.end(), declare.at().id());
                states = states.stream()
                        .flatMap(state -> destroy(variable, site, state).stream())
                        .toList();
            }
        }
        return states.stream().map(state -> state.without(keys::contains)).toList();
    }

    private List<PathState> destroy(HostVariable variable, Extent at, PathState state) {
        String self = state.read(variable.key()).name();
        String type = walk.objects.get(self);
        if (type == null || !state.read(destructorKey(variable)).is(1)) {
            // What unknown code has made from a VM may be a guard that restores the top.
            return List.of(expressions.unknown.loseAll(at, state));
        }
        return destructorOf(type)
                .map(destructor ->
                        enter(List.of(destructor), self, at, new ExpressionWalker.Arguments(state, List.of())))
                .orElse(Evaluated.only(state, Linear.ZERO))
                .stream()
                .map(outcome -> outcome.state().without(key -> key.startsWith(self + ".")))
                .toList();
    }
}
