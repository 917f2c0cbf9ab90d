package nuthatch.vm.bytecode;

/** Where a read of a slot looks. */
public enum MemberLookup {
    /** In the value itself only. */
    RAW,
    /** Then in its delegate and {@code _get}. */
    OWN,
    /** Then among the methods of its type. */
    ANY,
    /** Among the methods of its type only. */
    TYPE_METHOD
}
