package nuthatch.vm.analysis.editor;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.analysis.model.ModuleRequest;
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
 * Finds the symbols of a script: its functions, classes, constants and enums, and their members, wherever they are; and
 * its variables at the top level, but for those that only take something from a module.
 */
final class DocumentSymbols {
    private final ScriptSnapshot snapshot;
    private final List<DocumentSymbol> symbols = new ArrayList<>();

    private DocumentSymbols(ScriptSnapshot snapshot) {
        this.snapshot = snapshot;
    }

    /** In the order of the source. */
    static List<DocumentSymbol> of(ScriptSnapshot snapshot, Script script) {
        DocumentSymbols outline = new DocumentSymbols(snapshot);
        script.statements().forEach(statement -> outline.visit(statement, null, true));
        return List.copyOf(outline.symbols);
    }

    private void visit(Node node, @Nullable DocumentSymbol parent, boolean prominent) {
        DocumentSymbol own = symbol(node, parent, prominent);
        boolean passesOn =
                node instanceof ClassLiteral || (prominent && (node instanceof Declare || node instanceof Evaluate));
        Tree.forEachChild(node, child -> {
            if (own != null
                    && child instanceof Expression value
                    && Forms.bare(value) instanceof FunctionLiteral function) {
                // The symbol of a variable or slot also stands for its function.
                Tree.forEachChild(function, part -> visit(part, own, false));
            } else {
                visit(child, own != null ? own : parent, passesOn);
            }
        });
    }

    /** A prominent node is listed whatever its value. */
    private @Nullable DocumentSymbol symbol(Node node, @Nullable DocumentSymbol parent, boolean prominent) {
        if (node instanceof Constant constant) {
            return add(constant.name(), SymbolKind.CONSTANT.holding(constant.value()), node, parent);
        } else if (node instanceof Enumeration enumeration) {
            return add(enumeration.name(), SymbolKind.ENUM, node, parent);
        } else if (node instanceof Enumerator member) {
            return add(member.name(), SymbolKind.CONSTANT, node, parent);
        } else if (node instanceof Variable variable && ModuleRequest.moduleNamedBy(variable.value()) == null) {
            SymbolKind kind = SymbolKind.VARIABLE.holding(variable.value());
            return prominent || kind != SymbolKind.VARIABLE ? add(variable.name(), kind, node, parent) : null;
        } else if (node instanceof Member member && member.key() instanceof Literal key) {
            SymbolKind kind = SymbolKind.SLOT.holding(member.value());
            return prominent || kind != SymbolKind.SLOT ? add(key, kind, node, parent) : null;
        } else if (node instanceof Assignment assignment && assignment.target() instanceof Field field) {
            SymbolKind kind = SymbolKind.SLOT.holding(assignment.value());
            boolean isNew = assignment.operator() == AssignmentOperator.NEW_SLOT;
            return (prominent && isNew) || kind != SymbolKind.SLOT ? add(field.name(), kind, node, parent) : null;
        } else if (node instanceof FunctionLiteral function && function.writtenName() != null) {
            return add(function.writtenName(), SymbolKind.FUNCTION, node, parent);
        }
        return null;
    }

    private @Nullable DocumentSymbol add(Node name, SymbolKind kind, Node definition, @Nullable DocumentSymbol parent) {
        String text = Occurrence.textOf(name);
        if (text.isEmpty()) {
            return null;
        }
        DocumentSymbol symbol = new DocumentSymbol(
                ByteStrings.toText(text), kind, parent, snapshot.place(name.span()), snapshot.place(definition.span()));
        symbols.add(symbol);
        return symbol;
    }
}
