package nuthatch.vm.bytecode;

/** What a read gives where there is no such slot. */
public enum IfMissing {
    FAIL,
    NULL,
    /** The target keeps its value, which is the default in a pattern. */
    KEEP
}
