package nuthatch.vm.analysis.editor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Pattern;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement.Catch;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Destructure;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Foreach;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;

/** What can be named at a place in a script. */
final class Scope {
    private final int offset;
    private final Deque<Name> declared = new ArrayDeque<>();

    private Scope(int offset) {
        this.offset = offset;
    }

    /** The script's own declarations that are in force at an offset, the nearest first. */
    static List<Name> declaredAt(ResolvedUnit unit, int offset) {
        Scope scope = new Scope(offset);
        scope.enter(unit.script);
        return scope.declared.stream().filter(name -> !name.text().isEmpty()).toList();
    }

    /** The names that the script imports, one by one or with {@code *}. */
    static Stream<String> imported(ResolvedUnit unit) {
        return Stream.concat(
                unit.imported().keySet().stream(),
                unit.wildcards().stream().flatMap(exports -> exports.slots().keySet().stream()));
    }

    private void enter(Node node) {
        if (node instanceof FunctionLiteral function && function.writtenName() != null) {
            declared.push(function.writtenName());
        } else if (node instanceof Catch clause) {
            declared.push(clause.variable());
        }
        Tree.forEachChild(node, child -> {
            Span span = child.span();
            if (span.start() <= offset && offset <= span.end()) {
                enter(child);
            } else if (span.end() < offset && isInForce(node)) {
                declare(child);
            }
        });
    }

    /** Whether what the earlier parts of a node declare can be seen from the part that has the offset. */
    private boolean isInForce(Node node) {
        if (node instanceof Foreach loop) {
            return offset > loop.container().span().end();
        }
        return !(node instanceof FunctionLiteral function)
                || offset >= function.body().span().start();
    }

    private void declare(Node node) {
        if (node instanceof Variable variable) {
            declared.push(variable.name());
        } else if (node instanceof Constant constant) {
            declared.push(constant.name());
        } else if (node instanceof Enumeration enumeration) {
            declared.push(enumeration.name());
        } else if (node instanceof Declare || node instanceof Destructure || node instanceof Pattern) {
            Tree.forEachChild(node, this::declare);
        }
    }
}
