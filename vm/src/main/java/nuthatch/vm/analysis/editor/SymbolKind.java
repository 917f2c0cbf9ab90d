package nuthatch.vm.analysis.editor;

import nuthatch.vm.analysis.exports.Shape;
import nuthatch.vm.analysis.exports.Shape.Signature;
import nuthatch.vm.analysis.model.Forms;
import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Expression.ClassLiteral;
import nuthatch.vm.syntax.Expression.FunctionLiteral;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/** What a name stands for. */
public enum SymbolKind {
    VARIABLE,
    FUNCTION,
    CLASS,
    CONSTANT,
    ENUM,
    SLOT,
    MODULE,
    FOLDER,
    KEYWORD;

    /** That of a name with a value of some shape. */
    SymbolKind holding(Shape shape) {
        return shape instanceof Signature ? FUNCTION : shape.type() == Type.CLASS ? CLASS : this;
    }

    /** That of a name with a value that is written out. */
    SymbolKind holding(@Nullable Expression value) {
        Expression bare = value == null ? null : Forms.bare(value);
        return bare instanceof FunctionLiteral ? FUNCTION : bare instanceof ClassLiteral ? CLASS : this;
    }
}
