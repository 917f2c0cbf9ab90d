package nuthatch.vm.resolve;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/** What is known of one function, or of the top level of a source. */
public final class FunctionScope {
    final @Nullable FunctionScope parent;
    final Symbol self;
    private final Symbol receiver;
    final Set<Symbol> captures = new LinkedHashSet<>();

    /** Whether it, or a function inside it, throws, yields or mentions {@code this}. */
    boolean touchesContext;

    @Nullable
    Symbol firstOuterVariable;

    FunctionScope(@Nullable FunctionScope parent, String name, @Nullable Node declaration, TypeMask receiverType) {
        this.parent = parent;
        self = new Symbol(name, Symbol.Kind.SELF, this, declaration, TypeMask.ANY);
        receiver = new Symbol("this", Symbol.Kind.VARIABLE, this, null, receiverType);
    }

    /** Its own name. */
    public Symbol self() {
        return self;
    }

    /** Its {@code this}. */
    public Symbol receiver() {
        return receiver;
    }

    /** The variables of enclosing functions that it or its nested functions use. */
    public List<Symbol> captures() {
        return List.copyOf(captures);
    }

    /** What Quirrel finds when it asks whether this function is self-contained; see {@link OuterVariableSearch}. */
    public @Nullable Symbol firstOuterVariable() {
        return firstOuterVariable;
    }

    /** Whether every closure made of it is as good as any other. */
    public boolean isSelfContained() {
        return captures.isEmpty() && !touchesContext;
    }
}
