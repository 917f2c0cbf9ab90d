package nuthatch.vm.analysis.model;

/** Whether a value is null. Only the script itself can give a reason to think that it may be. */
enum Nullness {
    POSSIBLE,
    UNKNOWN,
    EXCLUDED;

    /** What holds where two paths meet. */
    Nullness or(Nullness other) {
        return this == other ? this : this == POSSIBLE || other == POSSIBLE ? POSSIBLE : UNKNOWN;
    }
}
