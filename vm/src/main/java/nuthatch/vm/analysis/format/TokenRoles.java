package nuthatch.vm.analysis.format;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement;
import nuthatch.vm.syntax.TokenKind;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/** What only the tree can tell of a token. */
final class TokenRoles {
    enum Role {
        /** It begins a statement of a block, a slot, an element, an argument, a parameter or the like. */
        ITEM,
        /** It begins the body of a function, a branch or a loop. */
        BODY,
        /** An operator that is a sign, and stands before its operand. */
        PREFIX,
        /** The bracket of a call, an index or a list of parameters, or {@code ++} or {@code --} after its operand. */
        SUFFIX,
        /** An operator that always has a space on each side. */
        SPACED,
        /** An operator that has a space on each side, or on neither. */
        BALANCED,
        /** It opens a list in which a space can stand for a comma. */
        LIST
    }

    /** A token that begins a line is this many levels deeper than another, such as the {@code if} of an {@code else}. */
    record Nested(int owner, int levels) {}

    private final SourceTokens tokens;
    private final Map<Role, BitSet> roles = new EnumMap<>(Role.class);
    private final Map<Integer, Nested> nested = new HashMap<>();

    TokenRoles(SourceTokens tokens, Script script) {
        this.tokens = tokens;
        items(script.statements());
        var waiting = new ArrayDeque<Node>(script.statements());
        while (!waiting.isEmpty()) {
            Node node = waiting.pop();
            if (!(node instanceof Expression.Template)) {
                visit(node);
                Tree.forEachChild(node, waiting::push);
            }
        }
    }

    boolean has(int token, Role role) {
        return tokensWith(role).get(token);
    }

    @Nullable
    Nested nesting(int token) {
        return nested.get(token);
    }

    private void visit(Node node) {
        if (node instanceof Expression expression) {
            visitExpression(expression);
        } else if (node instanceof Statement statement) {
            visitStatement(statement);
        } else if (node instanceof Expression.Member member) {
            visitMember(member);
        } else if (node instanceof Pattern pattern) {
            items(pattern.variables());
        } else if (node instanceof Variable variable && variable.value() != null) {
            assignment(variable.value(), Role.BALANCED);
        } else if (node instanceof Statement.Enumerator member) {
            assignment(member.value(), Role.BALANCED);
        }
    }

    private void visitExpression(Expression expression) {
        if (expression instanceof Expression.Binary binary) {
            mark(after(binary.left()), binary.operator().shortCircuits() ? Role.SPACED : Role.BALANCED);
        } else if (expression instanceof Expression.Assignment assignment) {
            mark(after(assignment.target()), Role.SPACED);
        } else if (expression instanceof Expression.Conditional choice) {
            mark(after(choice.condition()), Role.SPACED);
            mark(after(choice.whenTrue()), Role.SPACED);
        } else if (expression instanceof Expression.Increment increment && !increment.prefix()) {
            mark(after(increment.target()), Role.SUFFIX);
        } else if (expression instanceof Expression.Unary || expression instanceof Expression.Increment) {
            if (tokens.kind(first(expression)).category() == TokenKind.Category.OPERATOR) {
                mark(first(expression), Role.PREFIX);
            }
        } else if (expression instanceof Expression.Index index) {
            mark(after(index.receiver()), Role.SUFFIX);
        } else if (expression instanceof Expression.Call call) {
            mark(after(call.callee()), Role.SUFFIX);
            mark(after(call.callee()), Role.LIST);
            items(call.arguments());
        } else if (expression instanceof Expression.ArrayLiteral array) {
            mark(first(array), Role.LIST);
            items(array.elements());
        } else if (expression instanceof Expression.TableLiteral table) {
            items(table.parts());
        } else if (expression instanceof Expression.ClassLiteral type) {
            items(type.members());
        } else if (expression instanceof FunctionLiteral function) {
            visitFunction(function);
        }
    }

    private void visitFunction(FunctionLiteral function) {
        items(function.parameters());
        if (function.rest() != null) {
            mark(first(function.rest()), Role.ITEM);
        }
        if (function.writtenName() != null) {
            mark(after(function.writtenName()), Role.SUFFIX);
        }
        if (function.traits().contains(FunctionLiteral.Trait.LAMBDA)) {
            mark(first(function.body()), Role.BODY);
        } else {
            body(first(function), function.body());
        }
    }

    /** Slots that share a line are often written tightly, as in <code>{x=1, y=2}</code>. */
    private void visitMember(Expression.Member member) {
        int next = after(member);
        next = tokens.kind(next) == TokenKind.COMMA ? tokens.after(next) : next;
        boolean alone = tokens.startsRow(first(member)) && tokens.startsRow(next);
        assignment(member.value(), alone ? Role.SPACED : Role.BALANCED);
    }

    private void visitStatement(Statement statement) {
        int keyword = first(statement);
        if (statement instanceof Statement.Block block) {
            // The block of a lambda or a case has no braces, though its first statement can begin with one.
            block.statements().stream()
                    .filter(inner -> first(inner) != keyword)
                    .forEach(inner -> mark(first(inner), Role.ITEM));
        } else if (statement instanceof Statement.Declare declare) {
            declare.variables().stream()
                    .filter(variable -> variable.value() != null)
                    .forEach(variable -> assignment(variable.value(), Role.SPACED));
        } else if (statement instanceof Statement.Destructure destructure) {
            assignment(destructure.value(), Role.SPACED);
        } else if (statement instanceof Statement.Constant constant) {
            assignment(constant.value(), Role.SPACED);
        } else if (statement instanceof Statement.Enumeration enumeration) {
            items(enumeration.members());
        } else if (statement instanceof Statement.If choice) {
            body(keyword, choice.whenTrue());
            if (choice.whenFalse() != null) {
                clause(keyword, tokens.before(first(choice.whenFalse())), choice.whenFalse());
            }
        } else if (statement instanceof Statement.While loop) {
            body(keyword, loop.body());
        } else if (statement instanceof Statement.For loop) {
            body(keyword, loop.body());
        } else if (statement instanceof Statement.Foreach loop) {
            body(keyword, loop.body());
        } else if (statement instanceof Statement.DoWhile loop) {
            body(keyword, loop.body());
            nested.put(tokens.before(tokens.before(first(loop.condition()))), new Nested(keyword, 0));
        } else if (statement instanceof Statement.Try attempt) {
            body(keyword, attempt.body());
            attempt.catches().forEach(handler -> clause(keyword, first(handler), handler.body()));
        } else if (statement instanceof Statement.Switch choice) {
            visitSwitch(choice);
        }
    }

    private void visitSwitch(Statement.Switch choice) {
        int label = after(choice.subject());
        for (Statement.Case clause : choice.cases()) {
            labelled(first(clause), clause.body());
            label = after(clause);
        }
        if (choice.otherwise() != null) {
            while (label < tokens.count() && !tokens.text(label).equals("default")) {
                label++;
            }
            labelled(label, choice.otherwise());
        }
    }

    private void labelled(int label, Statement.Block body) {
        mark(label, Role.ITEM);
        body.statements().forEach(statement -> body(label, statement));
    }

    private void clause(int owner, int keyword, Statement body) {
        nested.put(keyword, new Nested(owner, 0));
        body(keyword, body);
    }

    private void body(int owner, Statement body) {
        if (tokens.kind(first(body)) != TokenKind.SEMICOLON) {
            mark(first(body), Role.BODY);
        }
        nested.put(first(body), new Nested(owner, body instanceof Statement.Block ? 0 : 1));
    }

    /** Gives a role to the {@code =} before a value, if there is one. */
    private void assignment(@Nullable Expression value, Role role) {
        int sign = value == null ? -1 : tokens.before(first(value));
        if (tokens.kind(sign) == TokenKind.ASSIGN) {
            mark(sign, role);
        }
    }

    private void items(List<? extends Node> items) {
        items.forEach(item -> mark(first(item), Role.ITEM));
    }

    private void mark(int token, Role role) {
        tokensWith(role).set(token);
    }

    private BitSet tokensWith(Role role) {
        return roles.computeIfAbsent(role, first -> new BitSet());
    }

    private int first(Node node) {
        return tokens.at(node.span().start());
    }

    private int after(Node node) {
        return tokens.at(node.span().end());
    }
}
