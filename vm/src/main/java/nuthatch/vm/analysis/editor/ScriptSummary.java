package nuthatch.vm.analysis.editor;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import nuthatch.vm.analysis.model.ModuleRequest;
import nuthatch.vm.syntax.Expression.Assignment;
import nuthatch.vm.syntax.Expression.AssignmentOperator;
import nuthatch.vm.syntax.Expression.Field;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Root;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Statement.Constant;
import nuthatch.vm.syntax.Statement.Enumeration;
import nuthatch.vm.syntax.Tree;

/**
 * What the index keeps of a script besides its text.
 *
 * @param modules those that it asks for by a literal name
 * @param globals the names of its global constants and enums
 * @param rootSlots those that it adds with {@code ::name <-}
 */
record ScriptSummary(List<DocumentSymbol> symbols, Set<String> modules, List<Name> globals, List<Name> rootSlots) {
    static ScriptSummary of(ScriptSnapshot snapshot, Script script) {
        return of(DocumentSymbols.of(snapshot, script), script);
    }

    /** Quicker than a whole summary. */
    static ScriptSummary withoutSymbols(Script script) {
        return of(List.of(), script);
    }

    private static ScriptSummary of(List<DocumentSymbol> symbols, Script script) {
        ScriptSummary summary = new ScriptSummary(symbols, new LinkedHashSet<>(), new ArrayList<>(), new ArrayList<>());
        summary.gather(script);
        return summary;
    }

    private void gather(Node node) {
        String module = ModuleRequest.moduleNamedBy(node);
        if (module != null) {
            modules.add(module);
        } else if (node instanceof Constant constant && constant.global()) {
            globals.add(constant.name());
        } else if (node instanceof Enumeration enumeration && enumeration.global()) {
            globals.add(enumeration.name());
        } else if (node instanceof Assignment assignment
                && assignment.operator() == AssignmentOperator.NEW_SLOT
                && assignment.target() instanceof Field field
                && field.receiver() instanceof Root) {
            rootSlots.add(field.name());
        }
        Tree.forEachChild(node, this::gather);
    }
}
