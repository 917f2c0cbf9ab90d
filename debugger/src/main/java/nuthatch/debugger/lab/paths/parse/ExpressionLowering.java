package nuthatch.debugger.lab.paths.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.code.FunctionDefinition;
import nuthatch.debugger.lab.paths.code.HostExpression;
import nuthatch.debugger.lab.paths.code.HostExpression.Assign;
import nuthatch.debugger.lab.paths.code.HostExpression.Binary;
import nuthatch.debugger.lab.paths.code.HostExpression.Call;
import nuthatch.debugger.lab.paths.code.HostExpression.Conditional;
import nuthatch.debugger.lab.paths.code.HostExpression.Constant;
import nuthatch.debugger.lab.paths.code.HostExpression.Items;
import nuthatch.debugger.lab.paths.code.HostExpression.Lambda;
import nuthatch.debugger.lab.paths.code.HostExpression.Local;
import nuthatch.debugger.lab.paths.code.HostExpression.Member;
import nuthatch.debugger.lab.paths.code.HostExpression.Name;
import nuthatch.debugger.lab.paths.code.HostExpression.Opaque;
import nuthatch.debugger.lab.paths.code.HostExpression.Repeated;
import nuthatch.debugger.lab.paths.code.HostExpression.Size;
import nuthatch.debugger.lab.paths.code.HostExpression.Text;
import nuthatch.debugger.lab.paths.code.HostExpression.This;
import nuthatch.debugger.lab.paths.code.HostExpression.Unary;
import nuthatch.debugger.lab.paths.code.HostVariable;

/** Lowers the expressions of one function. */
final class ExpressionLowering {
    /** Casts, and what else gives back its first argument. */
    private static final Pattern TRANSPARENT = Pattern.compile("\\w+_cast|(?i:\\w*likely)|__builtin_expect"
            + "|SQ(?:Integer|UnsignedInteger|Bool|RESULT|Int32)|u?int(?:\\d+_t)?|unsigned|long|short|s?size_t");

    private static final Pattern SIZE_FUNCTION = Pattern.compile("s?size|(?i:_?count_?of|array_?(?:size|count|len))");
    private static final Pattern INTEGER =
            Pattern.compile("([-+]?(?:0[xX]\\p{XDigit}{1,8}|0[0-7]{0,9}|[1-9]\\d{0,9}))[uUlL]*");
    private static final Map<String, String> SPELLED = Map.of("and", "&&", "or", "||", "not", "!", "not_eq", "!=");

    private final FileLowering file;
    private final ExpandedText text;
    private final LocalScope scope;

    ExpressionLowering(FileLowering file, LocalScope scope) {
        this.file = file;
        this.text = file.text;
        this.scope = scope;
    }

    HostExpression lower(ParseNode node) {
        Extent at = text.extentOf(node);
        return switch (node.type()) {
            case "number_literal" -> number(node);
            case "true" -> new Constant(at, 1);
            case "false", "null", "nullptr" -> new Constant(at, 0);
            case "string_literal", "concatenated_string" -> new Text(at);
            case "this" -> new This(at);
            case "identifier", "type_identifier", "field_identifier", "qualified_identifier", "template_function" ->
                name(node, scope.mentioned);
            case "parenthesized_expression" -> lower(node.last());
            case "field_expression" ->
                new Member(at, lower(node.get("argument")), DeclaredName.lastWord(node.get("field"), text));
            case "subscript_expression" ->
                new Binary(
                        at,
                        "[]",
                        lower(node.get("argument")),
                        lower(node.get("indices").last()));
            case "pointer_expression" -> new Unary(at, operator(node), lower(node.get("argument")));
            case "unary_expression" -> unary(node);
            case "binary_expression" -> binary(node);
            case "comma_expression" -> new Binary(at, ",", lower(node.get("left")), lower(node.get("right")));
            case "conditional_expression" ->
                new Conditional(
                        at,
                        lower(node.get("condition")),
                        lower(node.get("consequence")),
                        lower(node.get("alternative")));
            case "assignment_expression" -> assignment(node);
            case "update_expression" -> update(node);
            case "cast_expression" -> cast(at, text.textOf(node.get("type")), lower(node.get("value")));
            case "call_expression" -> call(node);
            case "compound_literal_expression" ->
                call(at, named(at, DeclaredName.lastWord(node.get("type"), text)), all(node.get("value")));
            case "new_expression" -> construct(at, "new", all(node.get("arguments")));
            case "initializer_list", "argument_list" -> new Items(at, all(node));
            case "initializer_pair" -> lower(node.get("value"));
            case "lambda_expression" -> lambda(node);
            case "sizeof_expression" -> new Name(at, "", text.textOf(node).replaceAll("\\W", "_"));
            case "fold_expression", "parameter_pack_expansion" ->
                new Repeated(
                        at,
                        all(node).stream()
                                .filter(part -> !(part instanceof Opaque))
                                .toList());
            case "parameter_declaration" -> misreadArgument(node);
            default -> new Opaque(at, all(node));
        };
    }

    List<HostExpression> all(ParseNode list) {
        return list.parts().stream().map(this::lower).toList();
    }

    /** An initializer, without the braces or parentheses around a single value. */
    HostExpression single(ParseNode node) {
        HostExpression value = lower(node);
        if (value instanceof Items items && items.parts().size() < 2) {
            return items.parts().isEmpty()
                    ? new Constant(value.at(), 0)
                    : items.parts().get(0);
        }
        return value;
    }

    HostExpression construct(Extent at, String type, List<HostExpression> arguments) {
        return new Call(at, named(at, type), arguments);
    }

    HostVariable declare(DeclaredName declared, int id) {
        Optional<HostExpression> length = declared.length().map(this::lower);
        HostVariable variable = scope.declare(
                text.textOf(declared.name()).replaceAll("\\W", ""), id, declared.type(), declared.isReference());
        length.ifPresent(known -> file.lengths.put(variable.key(), known));
        return variable;
    }

    /** That of an array whose declaration has one. */
    Optional<HostExpression> lengthOf(HostExpression array) {
        String key =
                array instanceof Local local ? local.variable().key() : array instanceof Name name ? name.name() : "";
        return Optional.ofNullable(file.lengths.get(key));
    }

    private HostExpression sizeOf(Extent at, HostExpression container) {
        return lengthOf(container).orElse(new Size(at, container));
    }

    private Name named(Extent at, String callee) {
        scope.called.add(callee);
        return new Name(at, "", callee);
    }

    private HostExpression number(ParseNode node) {
        Matcher integer = INTEGER.matcher(text.textOf(node));
        return integer.matches()
                ? new Constant(text.extentOf(node), Long.decode(integer.group(1)))
                : new Name(text.extentOf(node), "", text.textOf(node));
    }

    private HostExpression name(ParseNode node, Set<String> uses) {
        String word = DeclaredName.lastWord(node, text);
        HostVariable local = node.is("qualified_identifier") ? null : scope.find(word);
        if (local != null) {
            return new Local(text.extentOf(node), local);
        }
        uses.add(word);
        return new Name(text.extentOf(node), DeclaredName.scope(node, text), word);
    }

    private String operator(ParseNode node) {
        String operator = node.get("operator").type();
        return SPELLED.getOrDefault(operator, operator);
    }

    private HostExpression unary(ParseNode node) {
        Extent at = text.extentOf(node);
        HostExpression operand = lower(node.get("argument"));
        return switch (operator(node)) {
            case "!" -> new Binary(at, "==", operand, new Constant(at, 0));
            case "-" -> new Binary(at, "-", new Constant(at, 0), operand);
            case "+" -> operand;
            default -> new Binary(at, "-", new Constant(at, -1), operand);
        };
    }

    private HostExpression binary(ParseNode node) {
        Extent at = text.extentOf(node);
        ParseNode left = node.get("left");
        if (operator(node).equals("/")
                && left.is("sizeof_expression")
                && node.get("right").is("sizeof_expression")) {
            return sizeOf(at, lower(left.last()));
        }
        return new Binary(at, operator(node), lower(left), lower(node.get("right")));
    }

    private HostExpression assignment(ParseNode node) {
        Extent at = text.extentOf(node);
        HostExpression target = lower(node.get("left"));
        HostExpression value = lower(node.get("right"));
        String operator = operator(node).replace("=", "");
        if (!operator.isEmpty()) {
            return change(at, target, operator, value);
        }
        String written = text.textOf(node.get("left"));
        return new Assign(
                at,
                target,
                value,
                text.textOf(node.get("right"))
                        .replace(" ", "")
                        .matches(Pattern.quote(written.replace(" ", "")) + "[-+].*"));
    }

    /** The target stands twice in the result, so one with effects of its own is not followed. */
    static HostExpression change(Extent at, HostExpression target, String operator, HostExpression amount) {
        if (target.contains(part -> part instanceof Call || part instanceof Assign)) {
            return new Opaque(at, List.of(target, amount));
        }
        return new Assign(
                at, target, new Binary(at, operator, target, amount), operator.equals("+") || operator.equals("-"));
    }

    private HostExpression update(ParseNode node) {
        Extent at = text.extentOf(node);
        var step = new Constant(at, operator(node).equals("++") ? 1 : -1);
        HostExpression changed = change(at, lower(node.get("argument")), "+", step);
        return node.get("operator").start() == node.start() ? changed : new Binary(at, "-", changed, step);
    }

    private static HostExpression cast(Extent at, String type, HostExpression value) {
        return switch (type) {
            case "void" -> new Unary(at, "void", value);
            case "bool" -> new Binary(at, "!=", value, new Constant(at, 0));
            default -> value;
        };
    }

    private HostExpression call(ParseNode node) {
        ParseNode function = node.get("function");
        while (function.is("parenthesized_expression")) {
            function = function.last();
        }
        HostExpression callee = switch (function.type()) {
            case "identifier", "qualified_identifier", "template_function", "primitive_type" ->
                name(function, scope.called);
            default -> lower(function);
        };
        return call(text.extentOf(node), callee, all(node.get("arguments")));
    }

    private HostExpression call(Extent at, HostExpression callee, List<HostExpression> arguments) {
        var call = new Call(at, callee, arguments);
        if (callee instanceof Member method) {
            scope.called.add(method.name());
            return arguments.isEmpty() ? query(call, method) : call;
        }
        if (!(callee instanceof Name name) || arguments.isEmpty()) {
            return call;
        }
        HostExpression first = arguments.get(0);
        return switch (name.name()) {
            case "SQ_FAILED" -> new Binary(at, "<", first, new Constant(at, 0));
            case "SQ_SUCCEEDED" -> new Binary(at, ">=", first, new Constant(at, 0));
            case "bool" -> cast(at, "bool", first);
            case "move", "forward" ->
                name.scope().endsWith("std") || name.scope().equals("eastl") ? first : call;
            default ->
                TRANSPARENT.matcher(name.name()).matches()
                        ? first
                        : SIZE_FUNCTION.matcher(name.name()).matches() && arguments.size() == 1
                                ? sizeOf(at, first)
                                : call;
        };
    }

    /** What a container says of itself is put in terms of its size, so that the answers agree. */
    private static HostExpression query(Call call, Member method) {
        Extent at = call.at();
        if (method.object().contains(part -> part instanceof This || part instanceof Call || part instanceof Assign)) {
            return call;
        }
        var size = new Size(at, method.object());
        var begin = new Member(at, method.object(), "begin");
        return switch (method.name()) {
            case "size", "length" -> size;
            case "empty" -> new Binary(at, "==", size, new Constant(at, 0));
            case "begin", "cbegin" -> begin;
            case "end", "cend" -> new Binary(at, "+", begin, size);
            default -> call;
        };
    }

    /** Without knowing the types, the parser takes the {@code vm} of {@code Guard guard(vm);} for a parameter. */
    private HostExpression misreadArgument(ParseNode node) {
        Extent at = text.extentOf(node);
        ParseNode rest = node.get("declarator");
        if (rest.is("abstract_function_declarator")) {
            return call(at, name(node.get("type"), scope.called), all(rest.get("parameters")));
        }
        return rest.isEmpty() ? name(node.get("type"), scope.mentioned) : new Opaque(at, List.of());
    }

    private HostExpression lambda(ParseNode node) {
        var inner = new LocalScope(scope.owner, scope);
        List<HostExpression> captures = new ArrayList<>();
        for (ParseNode capture : node.get("captures").parts()) {
            boolean initialized = capture.is("lambda_capture_initializer");
            boolean byReference =
                    text.text().startsWith("&", capture.start()) || text.text().startsWith("& ", capture.start() - 2);
            if (initialized || (capture.is("identifier") && !byReference)) {
                Extent at = text.extentOf(capture);
                HostExpression value = lower(initialized ? capture.get("right") : capture);
                String type = value instanceof Local local ? local.variable().type() : "auto";
                String name = text.textOf(initialized ? capture.get("left") : capture);
                captures.add(
                        new Assign(at, new Local(at, inner.declare(name, capture.start(), type, false)), value, false));
            }
        }
        FunctionDefinition function = file.lambda(node, inner);
        scope.called.addAll(inner.called);
        scope.mentioned.addAll(inner.mentioned);
        return new Lambda(text.extentOf(node), function, captures);
    }
}
