package nuthatch.vm.analysis.setup;

/** How a script takes a slot, from the least demanding way to the most. */
enum SlotAccessKind {
    /** With {@code ?.} or a default, so the slot need not be there. */
    OPTIONAL,
    /** Only to call it at once, so a method of the value's type would do. */
    METHOD,
    SLOT
}
