package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.contains;
import static nuthatch.vm.analysis.model.Forms.targetOf;

import java.util.Set;
import nuthatch.vm.analysis.analyzer.ResultKinds.Sort;
import nuthatch.vm.analysis.model.Conventions.Custom;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Statement.Return;
import org.jspecify.annotations.Nullable;

/** Callbacks that do not give what their caller wants. */
final class CallbackRules {
    private static final Set<String> TAKE_PREDICATES = Set.of("filter", "findindex", "findvalue");

    private CallbackRules() {}

    @Rule(
            number = 308,
            id = "bool-lambda-required",
            message = "Function '%s' requires lambda which returns boolean.",
            explanation =
                    "the result says whether an item is wanted; perhaps `=` stands for `==`, or a test is missing")
    static void notAPredicate(Call call, Inspection at) {
        if (TAKE_PREDICATES.contains(at.calleeName(call))
                && !call.arguments().isEmpty()
                && bare(call.arguments().get(0)) instanceof FunctionLiteral callback
                && at.results().of(callback).stream()
                        .anyMatch(sort -> sort == Sort.NOTHING || ResultKinds.OBJECTS.contains(sort))) {
            at.warn(callback, at.calleeName(call));
        }
    }

    @Rule(
            number = 320,
            id = "callback-should-return-value",
            message = "Callback passed to '%s' must return a value.",
            explanation =
                    "where the callback returns nothing, null is used; return a value on every path, or use `each`")
    static void givesNothing(Call call, Inspection at) {
        FunctionLiteral callback = callbackOf(call, Custom.NEEDS_CALLBACK_RESULT, at);
        if (callback != null && at.results().of(callback).contains(Sort.NOTHING)) {
            at.warn(callback, at.calleeName(call));
        }
    }

    @Rule(
            number = 322,
            id = "callback-should-not-return",
            message = "Callback passed to '%s' should not return a value.",
            explanation = "the result is thrown away; perhaps `map` was meant")
    static void givesTooMuch(Call call, Inspection at) {
        FunctionLiteral callback = callbackOf(call, Custom.IGNORES_CALLBACK_RESULT, at);
        if (callback != null
                && !isOneAction(callback, at)
                && at.results().of(callback).stream().anyMatch(sort -> sort != Sort.NOTHING && sort != Sort.UNKNOWN)) {
            at.warn(callback, at.calleeName(call));
        }
    }

    /** A lambda cannot help returning the value of what it does. */
    private static boolean isOneAction(FunctionLiteral callback, Inspection at) {
        return callback.traits().contains(FunctionLiteral.Trait.LAMBDA)
                && contains(
                        callback.body(),
                        part -> part instanceof Call call
                                ? at.nodes().user(call) instanceof Return
                                        || at.nodes().user(call) instanceof Conditional
                                : targetOf(part) != null);
    }

    private static @Nullable FunctionLiteral callbackOf(Call call, Custom custom, Inspection at) {
        return at.says(custom, at.calleeName(call))
                        && !call.arguments().isEmpty()
                        && at.valueOf(call.arguments().get(0)) instanceof FunctionLiteral callback
                ? callback
                : null;
    }
}
