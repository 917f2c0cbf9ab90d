package nuthatch.vm.analysis.editor;

import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.syntax.Expression.Call;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.Span;

/**
 * Where a script asks for a module.
 *
 * @param span that of the name, with its quotes
 * @param node the import or the call
 */
record Request(String module, Span span, Node node) {
    boolean isOptional() {
        return node instanceof Call call && Forms.nameOf(call.callee()).equals("require_optional");
    }
}
