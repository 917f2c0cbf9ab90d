package nuthatch.vm.analysis.editor;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.analysis.model.Request;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Expression.Literal;
import nuthatch.vm.syntax.Expression.Member;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Declare;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Statement.Enumerator;
import nuthatch.vm.syntax.Statement.Evaluate;
import nuthatch.vm.syntax.Tree;
import nuthatch.vm.syntax.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Finds the headings of a script: its functions, classes, constants and enums, and their members, wherever they are; and
 * its variables at the top level, but for those that only take something from a module.
 */
final class Outline {
    private final Draft draft;
    private final List<Heading> headings = new ArrayList<>();

    private Outline(Draft draft) {
        this.draft = draft;
    }

    /** In the order of the source. */
    static List<Heading> of(Draft draft, Script script) {
        Outline outline = new Outline(draft);
        script.statements().forEach(statement -> outline.visit(statement, null, true));
        return List.copyOf(outline.headings);
    }

    private void visit(Node node, @Nullable Heading parent, boolean prominent) {
        Heading own = heading(node, parent, prominent);
        boolean passesOn =
                node instanceof ClassLiteral || (prominent && (node instanceof Declare || node instanceof Evaluate));
        Tree.forEachChild(node, child -> {
            if (own != null
                    && child instanceof Expression value
                    && Forms.bare(value) instanceof FunctionLiteral function) {
                // The heading of a variable or slot also stands for its function.
                Tree.forEachChild(function, part -> visit(part, own, false));
            } else {
                visit(child, own != null ? own : parent, passesOn);
            }
        });
    }

    /** A prominent node is listed whatever its value. */
    private @Nullable Heading heading(Node node, @Nullable Heading parent, boolean prominent) {
        if (node instanceof Constant constant) {
            return add(constant.name(), Role.CONSTANT.holding(constant.value()), node, parent);
        } else if (node instanceof Enumeration enumeration) {
            return add(enumeration.name(), Role.ENUM, node, parent);
        } else if (node instanceof Enumerator member) {
            return add(member.name(), Role.CONSTANT, node, parent);
        } else if (node instanceof Variable variable && Request.moduleNamedBy(variable.value()) == null) {
            Role role = Role.VARIABLE.holding(variable.value());
            return prominent || role != Role.VARIABLE ? add(variable.name(), role, node, parent) : null;
        } else if (node instanceof Member member && member.key() instanceof Literal key) {
            Role role = Role.SLOT.holding(member.value());
            return prominent || role != Role.SLOT ? add(key, role, node, parent) : null;
        } else if (node instanceof Assignment assignment && assignment.target() instanceof Field field) {
            Role role = Role.SLOT.holding(assignment.value());
            boolean isNew = assignment.operator() == AssignmentOperator.NEW_SLOT;
            return (prominent && isNew) || role != Role.SLOT ? add(field.name(), role, node, parent) : null;
        } else if (node instanceof FunctionLiteral function && function.writtenName() != null) {
            return add(function.writtenName(), Role.FUNCTION, node, parent);
        }
        return null;
    }

    private @Nullable Heading add(Node name, Role role, Node definition, @Nullable Heading parent) {
        String text = Mention.textOf(name);
        if (text.isEmpty()) {
            return null;
        }
        Heading heading = new Heading(
                ByteStrings.toText(text), role, parent, draft.place(name.span()), draft.place(definition.span()));
        headings.add(heading);
        return heading;
    }
}
