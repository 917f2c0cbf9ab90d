package nuthatch.vm.analysis.model;

import java.util.ArrayList;
import java.util.List;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Span;
import nuthatch.vm.syntax.Statement.Import;
import nuthatch.vm.syntax.Tree;
import org.jspecify.annotations.Nullable;

/**
 * Where a script asks for a module.
 *
 * @param span that of the name, with its quotes
 * @param node the import or the call
 */
public record ModuleRequest(String module, Span span, Node node) {
    /** A script's imports, and its calls of {@code require} with a literal name, in the order of the source. */
    public static List<ModuleRequest> in(Script script) {
        List<ModuleRequest> requests = new ArrayList<>();
        gather(script, requests);
        return requests;
    }

    /** The module of an import, or of a {@code require} with a literal name. */
    public static @Nullable String moduleNamedBy(@Nullable Node node) {
        if (node instanceof Call call && Forms.isRequire(call)) {
            return Forms.stringOf(call.arguments().get(0));
        }
        return node instanceof Import statement ? statement.module() : null;
    }

    public boolean isOptional() {
        return node instanceof Call call && Forms.nameOf(call.callee()).equals("require_optional");
    }

    private static void gather(Node node, List<ModuleRequest> requests) {
        String module = moduleNamedBy(node);
        if (module != null) {
            Span span = node instanceof Call call ? call.arguments().get(0).span() : ((Import) node).moduleSpan();
            requests.add(new ModuleRequest(module, span, node));
        }
        Tree.forEachChild(node, child -> gather(child, requests));
    }
}
