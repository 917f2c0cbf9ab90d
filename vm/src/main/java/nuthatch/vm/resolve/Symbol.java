package nuthatch.vm.resolve;

import nuthatch.vm.syntax.Expression;
import nuthatch.vm.syntax.Node;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/** One declaration of a name. Symbols compare by identity. */
public final class Symbol {
    public enum Kind {
        /** A {@code local}, a parameter or {@code this}. */
        VARIABLE,
        /** A {@code let}, or the variable of a {@code foreach} or {@code catch}. */
        BINDING,
        /** A {@code const} or {@code enum} of this source. */
        CONSTANT,
        /** A global constant or enum, or a name that the host binds. */
        EXTERNAL,
        /** The name of a function inside that function. */
        SELF
    }

    private final String name;
    private final Kind kind;
    private final FunctionScope owner;
    private final @Nullable Node declaration;
    private final TypeMask type;

    @Nullable
    Expression initializer;

    @Nullable
    Symbol hidden;

    boolean captured;
    boolean destructured;

    /** A {@code let} without a value, which one later assignment defines. */
    boolean forward;

    Symbol(String name, Kind kind, FunctionScope owner, @Nullable Node declaration, TypeMask type) {
        this.name = name;
        this.kind = kind;
        this.owner = owner;
        this.declaration = declaration;
        this.type = type;
    }

    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    public FunctionScope owner() {
        return owner;
    }

    /** The name as written where it is declared, if that is in this source. */
    public @Nullable Node declaration() {
        return declaration;
    }

    /** The declared type. */
    public TypeMask type() {
        return type;
    }

    /** The first value; for a part of a pattern, its default. */
    public @Nullable Expression initializer() {
        return initializer;
    }

    /** What its name meant just before it was declared. */
    public @Nullable Symbol hidden() {
        return hidden;
    }

    /** Whether a nested function uses it. */
    public boolean isCaptured() {
        return captured;
    }

    public boolean isDestructured() {
        return destructured;
    }

    public boolean isForward() {
        return forward;
    }

    /** Whether it lives in a register at run time. */
    public boolean isVariable() {
        return kind == Kind.VARIABLE || kind == Kind.BINDING;
    }
}
