package nuthatch.vm.bytecode;

/** Where a read of a slot looks. */
public enum MemberLookup {
    /** In the value itself only. */
    RAW,
    /** In the value, and then in its delegate and through {@code _get}. */
    OWN,
    /** As {@link #OWN}, and then among the methods of its type. */
    ANY,
    /** Among the methods of its type only. */
    TYPE_METHOD
}
