package nuthatch.vm.miscompilation;

import nuthatch.vm.syntax.Expression;
import org.jspecify.annotations.Nullable;

/** What our compiler has decided about a script, where it decides as Quirrel's does. */
public interface CompilerDecisions {
    /** The value of an expression that is a literal or a constant, or was folded where it stands; else null. */
    @Nullable
    Object constantValue(Expression expression);

    /** Whether it was memoized where it stands, without a {@code static}. */
    boolean isMemoized(Expression expression);

    /** Whether it can be checked against a declared type while compiling. */
    boolean hasKnownType(Expression expression);

    /** Whether any built-in type has a method of this name. */
    boolean isTypeMethod(String name);
}
