package nuthatch.vm.syntax;

import java.util.Set;

/** What a directive switches on or off. */
public enum Feature {
    FORBID_ROOT_TABLE,
    FORBID_DELETE_OPERATOR,
    FORBID_CLONE_OPERATOR,
    FORBID_SWITCH_STATEMENT,
    FORBID_IMPLICIT_TYPE_METHODS,
    DISABLE_OPTIMIZER,
    ALLOW_AUTO_FREEZE,
    ALLOW_COMPILER_INTERNALS,
    /** No directive sets this. It says that the code around the source has declared {@code base} as a name. */
    BASE_IS_DECLARED,
    /** Nor does one set this. A name that nothing declares then means that slot of the root table. */
    IMPLICIT_ROOT_TABLE;

    /** Those in force in a new VM. */
    public static final Set<Feature> DEFAULTS = Set.of(FORBID_DELETE_OPERATOR, FORBID_SWITCH_STATEMENT);
}
