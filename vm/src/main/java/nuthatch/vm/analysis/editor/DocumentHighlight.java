package nuthatch.vm.analysis.editor;

import java.util.List;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.syntax.Expression.Index;
import nuthatch.vm.syntax.Expression.Name;
import nuthatch.vm.syntax.Expression.Parenthesized;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Tree;

/**
 * One of the places in a script that mean the same thing.
 *
 * @param isWrite whether the thing is declared or given a value there
 */
public record DocumentHighlight(SourceRange place, boolean isWrite) {
    /** All that mean the same as an occurrence, in its own script and in order. Empty if its meaning is unknown. */
    static List<DocumentHighlight> like(Occurrence occurrence, EntityResolver entities) {
        Entity entity = entities.of(occurrence);
        if (entity == null) {
            return List.of();
        }
        var usages = new Usages(entities.root(entity), entities::root, entities);
        return Usages.distinct(usages.in(occurrence.unit().snapshot)).stream()
                .map(each -> new DocumentHighlight(each.place(), isWrite(each)))
                .toList();
    }

    private static boolean isWrite(Occurrence occurrence) {
        boolean isAccess = occurrence.field() != null
                || (!(occurrence.node() instanceof Name) && occurrence.parent() instanceof Index);
        if (!isAccess && !occurrence.isUse()) {
            return true;
        }
        Node used = isAccess ? occurrence.parent() : occurrence.node();
        Node around = occurrence.unit().nodes.parent(used);
        while (around instanceof Parenthesized) {
            around = occurrence.unit().nodes.parent(around);
        }
        return around != null && used != null && Tree.isSame(used, Forms.targetOf(around));
    }
}
