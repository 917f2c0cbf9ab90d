package nuthatch.vm.analysis.analyzer;

import static nuthatch.vm.analysis.model.Forms.bare;
import static nuthatch.vm.analysis.model.Forms.nameOf;
import static nuthatch.vm.analysis.model.Forms.stringOf;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.analysis.exports.Shape.Signature;
import nuthatch.vm.analysis.exports.Shape.Slots;
import nuthatch.vm.analysis.model.Conventions.Custom;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Conditional;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** Calls with the wrong arguments, or in the wrong place. */
final class CallRules {
    private CallRules() {}

    @Rule(
            number = 288,
            id = "param-count",
            message = "Function '%s' (%d..%d parameters) is called with the wrong number of arguments (%d).",
            explanation = "a call with too few or too many arguments fails when it runs, or loses the extra ones")
    static void wrongCount(Call call, Inspection at) {
        Signature callee = signatureOf(call.callee(), at);
        if (callee != null && !callee.accepts(call.arguments().size())) {
            boolean constructs = callee.name().equals("constructor");
            // A native constructor may ignore extra arguments, but it has no use for more than it declares.
            boolean bounded = constructs
                    && callee.declaration() != null
                    && callee.declaration().rest() == null;
            at.warn(
                    call,
                    constructs ? nameOf(call.callee()) : callee.name(),
                    callee.required(),
                    bounded ? callee.parameters().size() : callee.most(),
                    call.arguments().size());
        }
    }

    @Rule(
            number = 337,
            id = "conditional-arity-mismatch",
            message = "Call with %d arguments, but '%s' may hold a function taking %s parameters.",
            explanation = "the call fails whenever that function is the one chosen; give both the same parameters")
    static void wrongCountForOne(Call call, Inspection at) {
        if (at.valueOf(call.callee()) instanceof Conditional choice) {
            for (Expression option : List.of(choice.whenTrue(), choice.whenFalse())) {
                Signature callee = signatureOf(option, at);
                if (callee != null && !callee.accepts(call.arguments().size())) {
                    String upTo = callee.most() == Integer.MAX_VALUE
                            ? " or more"
                            : callee.most() > callee.required() ? ".." + callee.most() : "";
                    String name = bare(call.callee()) instanceof Name variable ? variable.text() : "callee";
                    at.warn(call, call.arguments().size(), name, callee.required() + upTo);
                }
            }
        }
    }

    @Rule(
            number = 289,
            id = "param-pos",
            message = "The function parameter '%s' seems to be in the wrong position.",
            explanation = "this argument has the name of another parameter; check their order")
    static void wrongPosition(Call call, Inspection at) {
        Signature callee = signatureOf(call.callee(), at);
        if (callee == null || callee.type() == Type.NATIVE_CLOSURE) {
            return;
        }
        List<String> parameters =
                callee.parameters().stream().map(CallRules::plainly).toList();
        List<String> arguments = call.arguments().stream()
                .map(argument -> plainly(nameOf(argument)))
                .toList();
        for (int index = 0; index < arguments.size(); index++) {
            String name = arguments.get(index);
            int home = name.isEmpty() ? -1 : parameters.indexOf(name);
            boolean inPlace = index < parameters.size() && parameters.get(index).equals(name);
            if (home >= 0
                    && !inPlace
                    && !(home < arguments.size() && arguments.get(home).equals(name))) {
                at.warn(call.arguments().get(index), name);
            }
        }
    }

    private static String plainly(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }

    private static @Nullable Signature signatureOf(Expression callee, Inspection at) {
        if (at.valueOf(callee) instanceof FunctionLiteral function) {
            return Signature.of(function, at.model());
        }
        Shape known = at.shapes().imported(callee);
        return known instanceof Slots type
                ? type.nativeConstructor()
                : known instanceof Signature function ? function : null;
    }

    @Rule(
            number = 338,
            id = "same-args-in-call",
            message = "Both arguments of '%s' are the same expression.",
            explanation = "`min`, `max` and `clamp` have nothing to choose between; one argument is probably wrong")
    static void sameArguments(Call call, Inspection at) {
        Expression callee = at.valueOf(call.callee());
        String name = nameOf(callee);
        int count = name.equals("clamp") ? 3 : name.equals("min") || name.equals("max") ? 2 : -1;
        if (call.arguments().size() == count
                && !(callee instanceof Field method
                        && !plainly(nameOf(method.receiver())).contains("math"))
                && at.sameValue(
                        call.arguments().get(count - 2), call.arguments().get(count - 1))) {
            at.warn(call, name);
        }
    }

    @Rule(
            number = 278,
            id = "forbidden-function",
            message = "It is forbidden to call '%s' function.",
            explanation = "the project's `.sqconfig` lists it under `forbidden_function`")
    static void forbidden(Call call, Inspection at) {
        if (at.says(Custom.FORBIDDEN, at.calleeName(call))) {
            at.warn(call, at.calleeName(call));
        }
    }

    @Rule(
            number = 297,
            id = "call-from-root",
            message = "Function '%s' must be called from the root scope.",
            explanation = "it is meant to run once, as the module loads; move the call out of the function or class")
    static void notAtTopLevel(Call call, Inspection at) {
        if (at.says(Custom.TOP_LEVEL_ONLY, at.calleeName(call))
                && at.nodes()
                                .enclosing(
                                        call,
                                        outer -> outer instanceof FunctionLiteral || outer instanceof ClassLiteral)
                        != null) {
            at.warn(call, at.calleeName(call));
        }
    }

    @Rule(
            number = 293,
            id = "duplicate-persist-id",
            message = "Duplicate id '%s' passed to 'persist'.",
            explanation = "both calls get the one value kept under that id; give each its own")
    static void samePersistId(Script script, Inspection at) {
        Set<String> seen = new HashSet<>();
        for (Call call : at.nodes().all(Call.class)) {
            List<Expression> arguments = call.arguments();
            String callee = arguments.size() < 2 ? "" : at.calleeName(call);
            boolean indirect = callee.equals("mkWatched")
                    && nameOf(at.valueOf(arguments.get(0))).equals("persist");
            if (indirect || callee.equals("persist")) {
                Expression key = arguments.get(indirect ? 1 : 0);
                String id = stringOf(at.valueOf(key));
                if (id != null && !seen.add(id)) {
                    at.warn(key, id);
                }
            }
        }
    }
}
