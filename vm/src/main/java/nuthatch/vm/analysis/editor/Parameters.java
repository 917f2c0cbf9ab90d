package nuthatch.vm.analysis.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nuthatch.vm.analysis.exports.Shape.Signature;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Declaration;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;

/**
 * How a function is called.
 *
 * @param head all before the opening parenthesis
 * @param tail all after the closing one
 * @param variadic whether the last parameter takes any number of arguments
 */
record Parameters(String head, List<String> each, String tail, boolean variadic) {
    static Parameters of(String name, FunctionLiteral function, ResolvedUnit unit) {
        List<String> each = Stream.concat(function.parameters().stream(), Stream.ofNullable(function.rest()))
                .map(parameter -> ByteStrings.toText(unit.codeOf(parameter)))
                .toList();
        String async = function.traits().contains(FunctionLiteral.Trait.ASYNC) ? "async " : "";
        return new Parameters(async + name, each, annotation(function.resultType()), function.rest() != null);
    }

    static Parameters of(String name, Signature function) {
        Declaration declared = function.declaration();
        boolean variadic = function.most() == Integer.MAX_VALUE;
        List<String> each = new ArrayList<>();
        if (declared == null) {
            each.addAll(function.parameters());
            while (each.size() < function.required()) {
                each.add("arg" + (each.size() + 1));
            }
            if (variadic) {
                each.add("...");
            }
            return new Parameters(name, each, "", variadic);
        }
        for (Declaration.Parameter parameter : declared.parameters()) {
            String text = parameter.name() + annotation(parameter.type());
            boolean optional = each.size() >= declared.required();
            each.add(
                    parameter.defaultValue() != null
                            ? text + " = " + parameter.defaultValue()
                            : optional ? "[" + text + "]" : text);
        }
        if (declared.rest() != null) {
            each.add("..." + annotation(declared.rest()));
        }
        if (declared.name().equals("constructor")) {
            return new Parameters(name, each, "", declared.rest() != null);
        }
        String receiver = declared.receiver().toString();
        return new Parameters(
                declared.receiver().isAny() || receiver.contains("|") ? name : receiver + "." + name,
                each,
                declared.result().equals(TypeMask.of(Type.NULL)) ? "" : annotation(declared.result()),
                declared.rest() != null);
    }

    /** Points at the parameter that takes an argument, counted from 0. */
    SignatureHelp help(Description function, int argument) {
        int index = variadic ? Math.min(argument, each.size() - 1) : argument;
        if (index >= each.size()) {
            return new SignatureHelp(function, 0, 0);
        }
        int end = head.length()
                + 1
                + String.join(", ", each.subList(0, index + 1)).length();
        return new SignatureHelp(function, end - each.get(index).length(), end);
    }

    @Override
    public String toString() {
        return head + "(" + String.join(", ", each) + ")" + tail;
    }

    private static String annotation(TypeMask type) {
        return type.isAny() ? "" : ": " + type;
    }
}
