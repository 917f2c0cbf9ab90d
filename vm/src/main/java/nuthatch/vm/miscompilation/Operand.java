package nuthatch.vm.miscompilation;

import nuthatch.vm.resolve.Symbol;
import nuthatch.vm.syntax.Expression;
import org.jspecify.annotations.Nullable;

/** Where Quirrel's code has a value: in a local variable's own register, or in a temporary one. */
final class Operand {
    /** The expression whose value it is. */
    final Expression source;

    final @Nullable Symbol variable;

    Operand(Expression source, @Nullable Symbol variable) {
        this.source = source;
        this.variable = variable;
    }

    static Operand temporary(Expression source) {
        return new Operand(source, null);
    }

    boolean isTemporary() {
        return variable == null;
    }

    boolean sharesRegisterWith(@Nullable Operand other) {
        return other != null && (variable == null ? equals(other) : variable.equals(other.variable));
    }
}
