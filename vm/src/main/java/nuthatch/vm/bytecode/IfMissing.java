package nuthatch.vm.bytecode;

/** What a read gives where there is no such slot. */
public enum IfMissing {
    FAIL,
    NULL,
    /** The target register keeps its value. A destructuring pattern has put the default there. */
    KEEP
}
