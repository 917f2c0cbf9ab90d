package nuthatch.debugger.lab.paths.parse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.code.HostExpression;
import nuthatch.debugger.lab.paths.code.HostExpression.Size;
import nuthatch.debugger.lab.paths.code.HostStatement;
import nuthatch.debugger.lab.paths.code.HostStatement.Block;
import nuthatch.debugger.lab.paths.code.HostStatement.Case;
import nuthatch.debugger.lab.paths.code.HostStatement.Declare;
import nuthatch.debugger.lab.paths.code.HostStatement.Evaluate;
import nuthatch.debugger.lab.paths.code.HostStatement.Goto;
import nuthatch.debugger.lab.paths.code.HostStatement.If;
import nuthatch.debugger.lab.paths.code.HostStatement.Label;
import nuthatch.debugger.lab.paths.code.HostStatement.Loop;
import nuthatch.debugger.lab.paths.code.HostStatement.Return;
import nuthatch.debugger.lab.paths.code.HostStatement.Switch;
import nuthatch.debugger.lab.paths.code.HostStatement.Throw;
import nuthatch.debugger.lab.paths.code.HostStatement.Try;
import nuthatch.debugger.lab.paths.code.HostVariable;
import nuthatch.debugger.lab.paths.code.Obstacle;
import org.jspecify.annotations.Nullable;

/** Lowers the body of one function. */
final class StatementLowering {
    /** Text that must not be passed over. */
    private static final Pattern MATTERS = Pattern.compile(
            "\\b(?:sq\\w*_\\w+|(?i:\\w*vm)|v|return|goto|break|continue|if|else|for|while|case)\\b|[{}]");

    private static final Pattern USES_VM = Pattern.compile("\\b(?:sq\\w*_\\w+|(?i:\\w*vm))\\b");
    private static final Pattern PLAIN_TYPE = Pattern.compile(
            ".*\\*|auto|bool|char|float|double|(?:un)?signed.*|long.*|short.*|u?int(?:\\d+_t)?|size_t|H?SQ[A-Z]\\w*");

    private final FileLowering file;
    private final ExpandedText text;
    private final LocalScope scope;
    private final ExpressionLowering expressions;
    private final Deque<String> breaks = new ArrayDeque<>();
    private final Deque<String> continues = new ArrayDeque<>();
    private final Set<String> labels = new HashSet<>();
    private final Set<String> jumpedBackTo = new HashSet<>();
    private @Nullable Obstacle obstacle;

    StatementLowering(FileLowering file, LocalScope scope, ExpressionLowering expressions) {
        this.file = file;
        this.text = file.text;
        this.scope = scope;
        this.expressions = expressions;
    }

    Optional<Obstacle> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    Block body(Optional<ParseNode> initializers, ParseNode body) {
        findErrors(body);
        List<HostStatement> statements = new ArrayList<>();
        for (ParseNode initializer : initializers.map(ParseNode::parts).orElse(List.of())) {
            Extent at = text.extentOf(initializer);
            var field = new HostExpression.Member(
                    at,
                    new HostExpression.This(at),
                    DeclaredName.lastWord(initializer.parts().get(0), text));
            statements.add(new Evaluate(
                    at, new HostExpression.Assign(at, field, expressions.single(initializer.last()), false)));
        }
        statements.addAll(block(body).statements());
        return new Block(text.extentOf(body), statements);
    }

    private void refuse(ParseNode node, String reason) {
        if (obstacle == null) {
            obstacle = new Obstacle(text.extentOf(node), reason);
        }
    }

    /** An error is harmless if what the parser has skipped can neither use a VM nor change the path. */
    private void findErrors(ParseNode node) {
        for (ParseNode child : node.children()) {
            if (child.is(TreeSitterParser.TOO_DEEP)) {
                refuse(child, "its code is nested too deeply");
            } else if (child.is(ParseNode.ERROR)
                    ? MATTERS.matcher(text.textOf(child)).find()
                            || (text.textOf(child).contains(";") && usesVm(node))
                    : child.field().equals(ParseNode.MISSING) && (child.is("}") || (child.is(")") && usesVm(node)))) {
                refuse(child, "some of its code cannot be parsed, perhaps for a macro from a header");
            } else if (obstacle == null) {
                findErrors(child);
            }
        }
    }

    private boolean usesVm(ParseNode node) {
        return USES_VM.matcher(text.text()).region(node.start(), node.end()).find();
    }

    private Block block(ParseNode node) {
        scope.open();
        List<HostStatement> statements = new ArrayList<>();
        addAll(node.is("compound_statement") ? node.parts() : List.of(node), statements);
        scope.close();
        return new Block(text.extentOf(node), withLoops(statements));
    }

    private void addAll(List<ParseNode> nodes, List<HostStatement> statements) {
        ParseNode before = null;
        for (ParseNode node : nodes) {
            if (before != null
                    && node.is("compound_statement")
                    && before.find(ParseNode.MISSING).isPresent()) {
                statements.add(underMacro(before, node));
            } else {
                add(node, statements);
            }
            before = node;
        }
    }

    /** A jump back to a label becomes a jump forward, to the end of a loop around the rest of the block. */
    private List<HostStatement> withLoops(List<HostStatement> statements) {
        List<HostStatement> result = new ArrayList<>(statements);
        for (int index = result.size() - 1; index >= 0; index--) {
            if (result.get(index) instanceof Label label && jumpedBackTo.contains(label.name())) {
                Extent at = label.at();
                List<HostStatement> rest = result.subList(index + 1, result.size());
                List<HostStatement> round = new ArrayList<>(rest);
                var end = new Label(at, "after " + label.name());
                round.addAll(List.of(new Goto(at, end.name()), label));
                rest.clear();
                result.addAll(
                        List.of(new Loop(at, at, new HostExpression.Constant(at, 1), new Block(at, round), true), end));
            }
        }
        return result;
    }

    private void add(ParseNode node, List<HostStatement> statements) {
        Extent at = text.extentOf(node);
        switch (node.type()) {
            case "expression_statement" ->
                node.parts().forEach(part -> statements.add(new Evaluate(at, expressions.lower(part))));
            case "declaration" -> declare(node, statements);
            case "compound_statement" -> statements.add(block(node));
            case "init_statement", "attributed_statement", "else_clause" -> add(node.last(), statements);
            case "if_statement",
                    "switch_statement",
                    "while_statement",
                    "do_statement",
                    "for_statement",
                    "for_range_loop" -> {
                scope.open();
                List<HostStatement> own = new ArrayList<>();
                control(node, own);
                scope.close();
                statements.add(own.size() == 1 ? own.get(0) : new Block(at, own));
            }
            case "case_statement" -> {
                statements.add(new Label(at, "case " + node.start()));
                addAll(
                        node.parts().stream()
                                .filter(part -> part.field().isEmpty())
                                .toList(),
                        statements);
            }
            case "labeled_statement" -> {
                labels.add(text.textOf(node.get("label")));
                statements.add(new Label(text.extentOf(node.get("label")), text.textOf(node.get("label"))));
                add(node.last(), statements);
            }
            case "goto_statement" -> {
                String label = text.textOf(node.get("label"));
                if (labels.contains(label)) {
                    jumpedBackTo.add(label);
                }
                statements.add(new Goto(at, label));
            }
            case "break_statement", "continue_statement" -> {
                Deque<String> targets = node.is("break_statement") ? breaks : continues;
                statements.add(new Goto(at, targets.isEmpty() ? "" : targets.element()));
            }
            case "return_statement", "co_return_statement" -> {
                Optional<HostExpression> value =
                        node.parts().stream().findFirst().map(expressions::single);
                if (value.orElse(null) instanceof HostExpression.Call call) {
                    scope.returned.add(call.name());
                }
                statements.add(new Return(at, value));
            }
            case "throw_statement" -> statements.add(new Throw(at, expressions.lower(node.last())));
            case "try_statement" ->
                statements.add(new Try(
                        at,
                        block(node.get("body")),
                        node.parts().stream()
                                .filter(part -> part.is("catch_clause"))
                                .map(clause -> block(clause.get("body")))
                                .toList()));
            case "function_definition" -> statements.add(underMacro(node, node.get("body")));
            case "class_specifier", "struct_specifier", "enum_specifier" -> file.visit(node, "");
            case "seh_try_statement" -> refuse(node, "it uses `__try`");
            default -> {}
        }
    }

    /** A block after an unknown macro may run at any time, and any number of times. */
    private HostStatement underMacro(ParseNode macro, ParseNode body) {
        if (usesVm(body)) {
            String name = text.textOf(macro).split("\\W", 2)[0];
            refuse(macro, "a block of it is under `" + name + "`, a macro that this file does not define");
        }
        Extent at = text.extentOf(macro);
        breaks.push("break " + at.id());
        continues.push(breaks.element());
        Block block = block(body);
        continues.pop();
        var maybe = new If(at, new HostExpression.Opaque(at, List.of()), block, new Block(at, List.of()));
        return new Block(at, List.of(maybe, new Label(at, breaks.pop())));
    }

    private void declare(ParseNode node, List<HostStatement> statements) {
        file.visit(node.get("type"), "");
        Extent at = text.extentOf(node);
        for (ParseNode declarator : node.all("declarator")) {
            DeclaredName declared = DeclaredName.of(node, declarator, text);
            Optional<ParseNode> written = declared.value()
                    .or(() -> node.find("value"))
                    .or(() -> declared.function().map(function -> function.get("parameters")));
            if (declared.function().isPresent() && declared.type().equals("void")) {
                continue;
            }
            Extent own = text.extentOf(declarator);
            HostExpression value = initialValue(declared, written, own);
            boolean isStatic = node.ofType("storage_class_specifier").isPresent() && !declared.isConstant();
            if (isStatic && !(value instanceof HostExpression.Items) && !(value instanceof HostExpression.Lambda)) {
                // It keeps what an earlier call has left in it.
                value = new HostExpression.Opaque(own, List.of(value));
            }
            statements.add(new Declare(at, variable(declared), value));
        }
    }

    private HostExpression initialValue(DeclaredName declared, Optional<ParseNode> written, Extent at) {
        boolean isList = written.filter(node -> node.type().endsWith("_list")).isPresent();
        if (declared.type().endsWith("*")
                && written.filter(node -> node.is("initializer_list")).isPresent()) {
            return declared.length().isPresent()
                    ? new HostExpression.Opaque(at, expressions.all(written.get()))
                    : expressions.lower(written.get());
        }
        if (declared.isReference()
                || PLAIN_TYPE.matcher(declared.type()).matches()
                || (written.isPresent() && !isList)) {
            return written.map(expressions::single).orElse(new HostExpression.Opaque(at, List.of()));
        }
        return expressions.construct(
                at, declared.type(), written.map(expressions::all).orElse(List.of()));
    }

    private HostVariable variable(DeclaredName declared) {
        ParseNode name = declared.name();
        if (name.is("structured_binding_declarator")) {
            name.parts().forEach(part -> scope.declare(text.textOf(part), part.start(), "auto", false));
        }
        return expressions.declare(declared, name.start());
    }

    /** Adds a statement that has a condition, after the declarations in its header. */
    private void control(ParseNode node, List<HostStatement> statements) {
        Extent at = text.extentOf(node);
        ParseNode clause = node.get("condition");
        clause.find("initializer").or(() -> node.find("initializer")).ifPresent(first -> {
            if (first.is("declaration") || first.is("init_statement")) {
                add(first, statements);
            } else {
                statements.add(new Evaluate(text.extentOf(first), expressions.lower(first)));
            }
        });
        if (node.is("if_statement")) {
            HostExpression condition = condition(clause, at);
            Block then = block(node.get("consequence"));
            Block otherwise =
                    node.find("alternative").map(other -> block(other.last())).orElse(new Block(at, List.of()));
            statements.add(new If(at, condition, then, otherwise));
            return;
        }
        breaks.push("break " + node.start());
        statements.add(node.is("switch_statement") ? selection(node) : loop(node, statements));
        statements.add(new Label(at, breaks.pop()));
    }

    private HostExpression condition(ParseNode clause, Extent statement) {
        ParseNode node = clause.is("condition_clause") ? clause.get("value") : clause;
        if (!node.is("declaration")) {
            return node.isEmpty() ? new HostExpression.Constant(statement, 1) : expressions.lower(node);
        }
        Extent at = text.extentOf(node);
        HostExpression value = expressions.single(node.get("value"));
        HostVariable variable = variable(DeclaredName.of(node, node.get("declarator"), text));
        return new HostExpression.Assign(at, new HostExpression.Local(at, variable), value, false);
    }

    private HostStatement selection(ParseNode node) {
        Extent at = text.extentOf(node);
        HostExpression value = condition(node.get("condition"), at);
        List<Case> cases = new ArrayList<>();
        Optional<String> otherwise = Optional.empty();
        for (ParseNode part : node.get("body").parts()) {
            if (part.is("case_statement") && part.find("value").isPresent()) {
                cases.add(new Case(expressions.lower(part.get("value")), "case " + part.start()));
            } else if (part.is("case_statement")) {
                otherwise = Optional.of("case " + part.start());
            }
        }
        List<HostStatement> body = new ArrayList<>(block(node.get("body")).statements());
        body.add(new Label(at, breaks.element()));
        return new Switch(at, value, cases, otherwise, new Block(at, body));
    }

    private HostStatement loop(ParseNode node, List<HostStatement> before) {
        Extent at = text.extentOf(node);
        ParseNode body = node.get("body");
        Extent header = text.extent(node.start(), Math.max(node.start() + 1, body.start() - 1));
        List<HostStatement> round = new ArrayList<>();
        HostExpression condition;
        Optional<HostExpression> step;
        if (node.is("for_range_loop")) {
            var range = new HostExpression.Local(header, scope.declare("the range", node.start(), "auto", false));
            var index = new HostExpression.Local(header, scope.declare("the index", node.start(), "int", false));
            HostExpression container = expressions.lower(node.get("right"));
            before.add(new Declare(header, range.variable(), container));
            before.add(new Declare(header, index.variable(), new HostExpression.Constant(header, 0)));
            condition = new HostExpression.Binary(
                    header, "<", index, expressions.lengthOf(container).orElse(new Size(header, range)));
            step = Optional.of(ExpressionLowering.change(header, index, "+", new HostExpression.Constant(header, 1)));
            HostVariable element = variable(DeclaredName.of(node, node.get("declarator"), text));
            round.add(new Declare(header, element, new HostExpression.Binary(header, "[]", range, index)));
        } else {
            condition = condition(node.get("condition"), header);
            step = node.find("update").map(expressions::lower);
        }
        continues.push("continue " + node.start());
        round.add(block(body));
        round.add(new Label(header, continues.pop()));
        step.ifPresent(update -> round.add(new Evaluate(header, update)));
        return new Loop(at, header, condition, new Block(header, round), !node.is("do_statement"));
    }
}
