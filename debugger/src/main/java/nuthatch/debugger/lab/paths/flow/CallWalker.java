package nuthatch.debugger.lab.paths.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nuthatch.debugger.lab.catalogue.ApiFunction;
import nuthatch.debugger.lab.catalogue.Catalogue;
import nuthatch.debugger.lab.paths.code.ClassDefinition;
import nuthatch.debugger.lab.paths.code.FunctionDefinition;
import nuthatch.debugger.lab.paths.code.HostExpression;
import nuthatch.debugger.lab.paths.code.HostExpression.Binary;
import nuthatch.debugger.lab.paths.code.HostExpression.Call;
import nuthatch.debugger.lab.paths.code.HostExpression.Local;
import nuthatch.debugger.lab.paths.code.HostExpression.Member;
import nuthatch.debugger.lab.paths.code.HostExpression.Name;
import nuthatch.debugger.lab.paths.code.HostExpression.This;
import nuthatch.debugger.lab.paths.code.HostExpression.Unary;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathState;
import nuthatch.debugger.lab.paths.state.PathState.Doubt;
import nuthatch.debugger.lab.paths.state.SymbolNames;

/** Finds out what a call is of, and follows it. */
final class CallWalker {
    private static final Pattern ASSERTION =
            Pattern.compile("_?assert|[A-Z\\d_]*(?:ASSERT|VERIFY|ENSURE|ASSUME|REQUIRE|CHECK)[A-Z\\d_]*");
    private static final Pattern NO_RETURN =
            Pattern.compile("_?exit|abort|terminate|longjmp|(?i:\\w*(?:fatal|panic|unreachable)\\w*)");
    private static final Pattern NO_EFFECT = Pattern.compile("[A-Z_]*(?:UNUSED|UNREFERENCED|ASSERT)\\w*|assert");
    private static final Pattern MACRO = Pattern.compile("[A-Z][A-Z\\d_]+");

    /** Code with such a name is taken to find a VM by itself. Those of the standard containers are left out. */
    private static final Pattern STACK_VERB =
            Pattern.compile("(?![pP](?:ush|op)_?(?:[bB]ack|[fF]ront|heap))(?:[pP]ush|[pP]op|PUSH|POP)(?:[A-Z_]\\w*)?");

    /** A call with such a name is not taken for one of a method that the file does not declare. */
    private static final Pattern LIBRARY = Pattern.compile(
            "(?i:\\w*(?:log|print|debug|warn|trace)\\w*)|str[a-z]+|mem[a-z]+|min|max|new|[A-Z][A-Z\\d_]+");

    private final ExpressionWalker expressions;
    private final PathWalk walk;
    private final WalkedFrame frame;
    private final ApiCallWalker api;

    CallWalker(ExpressionWalker expressions) {
        this.expressions = expressions;
        walk = expressions.walk;
        frame = expressions.frame;
        api = new ApiCallWalker(expressions);
    }

    static boolean mayEndPath(String name) {
        return ASSERTION.matcher(name).matches() || NO_RETURN.matcher(name).matches();
    }

    List<Evaluated> call(Call call, PathState state, boolean isResultUsed) {
        ApiFunction function =
                call.callee() instanceof Name ? Catalogue.standard().function(call.name()) : null;
        if (function != null && walk.index.named(call.name()).isEmpty()) {
            return expressions.evaluateAll(call.arguments(), state).stream()
                    .flatMap(arguments -> api.call(function, call, arguments, isResultUsed).stream())
                    .toList();
        }
        if (call.callee() instanceof Member method) {
            return Evaluated.then(
                    expressions.evaluate(method.object(), state), object -> method(call, method, object, isResultUsed));
        }
        List<Evaluated> outcomes =
                Evaluated.then(expressions.evaluate(call.callee(), state), callee -> plain(call, callee));
        if (isResultUsed
                && walk.index.named(call.name()).stream()
                        .anyMatch(helper -> helper.result().equals("SQRESULT"))) {
            outcomes.stream()
                    .filter(outcome -> outcome.state().hasThrown() && !state.hasThrown())
                    .flatMap(outcome -> outcome.state().stacks().values().stream())
                    .forEach(stack -> stack.history().thrown().ifPresent(walk.testedErrors::add));
        }
        return outcomes;
    }

    private List<Evaluated> plain(Call call, Evaluated callee) {
        PathState state = callee.state();
        PathWalk.Closure closure = walk.closures.get(callee.value().name());
        if (closure != null) {
            return expressions.helpers.call(List.of(closure.function()), closure.self(), call, state);
        }
        String name =
                call.callee() instanceof Name ? call.name() : callee.value().name();
        if (expressions.helpers.canConstruct(name, call.arguments().size())) {
            return expressions.helpers.construct(name, call, state);
        }
        String scope = call.callee() instanceof Name written ? written.scope() : "";
        List<FunctionDefinition> found =
                methods(scope.isEmpty() ? frame.function().owner() : scope, name, call);
        if (found.isEmpty()) {
            found = walk.index.named(name).stream()
                    .filter(function -> walk.index.classNamed(function.owner()).isEmpty()
                            && (function.owner().isEmpty() || scope.isEmpty())
                            && function.takes(call.arguments().size()))
                    .toList();
        }
        if (isWorthEntering(found)) {
            return expressions.helpers.call(found, frame.self(), call, state);
        }
        if (found.isEmpty() && ASSERTION.matcher(name).matches() && isCondition(call)) {
            return assertion(call, state);
        }
        boolean usesFields = found.isEmpty() && scope.isEmpty() && mayBeOwnMethod(call, name);
        boolean findsVm = found.isEmpty()
                && STACK_VERB.matcher(SymbolNames.asWritten(name)).matches();
        return unknown(call, name, state, vm -> findsVm || (usesFields && !UnknownCode.isLocal(vm)));
    }

    private List<Evaluated> method(Call call, Member method, Evaluated object, boolean isResultUsed) {
        String self = ExpressionWalker.objectName(object);
        PathState state = object.state();
        PathWalk.Closure closure = walk.closures.get(
                state.read(SymbolNames.field(self, method.name())).name());
        if (closure != null) {
            return expressions.helpers.call(List.of(closure.function()), closure.self(), call, state);
        }
        String type = walk.objects.getOrDefault(self, typeOf(method.object()));
        List<FunctionDefinition> found = methods(type, method.name(), call);
        if (isWorthEntering(found)) {
            return expressions.helpers.call(found, self, call, state);
        }
        boolean findsVm = found.isEmpty()
                && ((STACK_VERB.matcher(method.name()).matches()
                                && !method.name().matches("push|pop"))
                        || (type.isEmpty()
                                && walk.index.named(method.name()).stream().anyMatch(walk.index::usesStack)));
        // A method that is called for its effect changes what its object says of itself.
        PathState changed = isResultUsed ? state : state.renew(self + ".");
        return unknown(
                call,
                SymbolNames.field(self, method.name()),
                changed,
                vm -> findsVm
                        || (found.isEmpty()
                                && !vm.endsWith(method.name() + "()")
                                && expressions.unknown.reaches(object.value(), vm, state)));
    }

    /** The class of an object, if the file declares it; otherwise empty. */
    private String typeOf(HostExpression object) {
        String owner = frame.function().owner();
        String type = "";
        if (object instanceof This) {
            type = owner;
        } else if (object instanceof Local local) {
            type = local.variable().type();
        } else if (object instanceof Name name) {
            type = walk.index
                    .field(owner, name.name())
                    .map(ClassDefinition.Field::type)
                    .orElse(walk.index.file.globals().getOrDefault(name.name(), ""));
        }
        return type.replace("*", "").replace("auto", "");
    }

    private List<FunctionDefinition> methods(String type, String name, Call call) {
        return walk.index.lineage(type).stream()
                .map(owner -> walk.index.named(name).stream()
                        .filter(function -> !owner.isEmpty()
                                && function.owner().equals(owner)
                                && function.name().equals(name)
                                && function.takes(call.arguments().size()))
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private boolean isWorthEntering(List<FunctionDefinition> candidates) {
        return candidates.stream().anyMatch(walk.index::usesVm)
                || (candidates.size() == 1 && walk.index.isWorthEntering(candidates.get(0)));
    }

    private boolean mayBeOwnMethod(Call call, String name) {
        String owner = frame.function().owner();
        if (!(call.callee() instanceof Name) || owner.isEmpty()) {
            return false;
        }
        return walk.index.classNamed(owner).isPresent()
                ? walk.index.lineage(owner).stream()
                        .flatMap(type -> walk.index.classNamed(type).stream())
                        .anyMatch(type -> type.methods().contains(name))
                : !LIBRARY.matcher(name).matches() && !name.startsWith("sq_is") && !name.equals("sq_type");
    }

    private static boolean isCondition(Call call) {
        return !call.arguments().isEmpty()
                && (call.name().matches("(?i).*assert(?:f|_?(?:log|once|return|continue|break|msg)\\w*)?")
                        || call.arguments().get(0) instanceof Binary);
    }

    /** What is asserted is believed, unless it is about the depth, which is the very thing to check. */
    private List<Evaluated> assertion(Call call, PathState state) {
        HostExpression condition = call.arguments().get(0);
        if (condition.contains(
                part -> part instanceof Call inner && inner.name().equals(ApiCallWalker.GET_TOP))) {
            return Evaluated.only(state, Linear.ZERO);
        }
        List<Evaluated> tested = expressions.test(condition, state);
        List<Evaluated> holding =
                tested.stream().filter(outcome -> outcome.value().is(1)).toList();
        walk.ruledOut += tested.size() - holding.size();
        return holding.isEmpty()
                ? tested.stream()
                        .map(outcome -> new Evaluated(outcome.state().with(Doubt.SPOILED), outcome.value()))
                        .toList()
                : holding;
    }

    /** A variable that is 0 and that nothing else assigns to must be there for the callee to fill. */
    private boolean mayBeOutput(HostExpression argument, String callee, PathState state) {
        return argument instanceof Local local
                && state.read(local.variable().key()).is(0)
                && walk.index.relevant.keepsLiteral(local)
                && !LIBRARY.matcher(callee).matches();
    }

    private List<Evaluated> unknown(Call call, String name, PathState before, Predicate<String> foundByItself) {
        List<HostExpression> written = call.arguments().stream()
                .map(argument ->
                        mayBeOutput(argument, name, before) ? new Unary(argument.at(), "&", argument) : argument)
                .toList();
        List<ExpressionWalker.Arguments> ways = expressions.evaluateAll(written, before);
        if (NO_RETURN.matcher(call.name()).matches()) {
            walk.ruledOut++;
            return List.of();
        }
        // Code that is handed the result of a call that has failed may well not return.
        List<ExpressionWalker.Arguments> working = ways.stream()
                .filter(way -> way.state().failure().equals(before.failure()))
                .toList();
        List<Evaluated> outcomes = new ArrayList<>();
        for (ExpressionWalker.Arguments way : working.isEmpty() ? ways : working) {
            PathState state = way.state();
            // A macro need not evaluate its arguments now, or once.
            boolean mayDefer = MACRO.matcher(name).matches()
                    && working.size() == ways.size()
                    && !ASSERTION.matcher(name).matches()
                    && !StatementWalker.haveSameDepths(before, state);
            boolean handed = !NO_EFFECT.matcher(name).matches();
            Predicate<String> reached = vm -> mayDefer
                    || foundByItself.test(vm)
                    || (handed
                            && way.values().stream().anyMatch(value -> expressions.unknown.reaches(value, vm, state)));
            String title =
                    call.name().isEmpty() ? walk.index.file.quote(call.callee().at()) : call.name();
            PathState after = expressions.unknown.call(title, call.at(), reached, way.values(), state);
            boolean isRepeatable = after.steps() == state.steps()
                    && way.values().stream()
                            .noneMatch(value -> SymbolNames.target(value).isPresent());
            String arguments = way.values().stream().map(Linear::name).collect(Collectors.joining(",", "(", ")"));
            outcomes.addAll(
                    isRepeatable
                            ? expressions.derived(name + arguments, call.at(), after)
                            : List.of(expressions.fresh(call.at(), after)));
        }
        return outcomes;
    }
}
