package nuthatch.debugger.lab.event;

/** What the code around a call of the API does with its result. */
public enum ResultUse {
    DROPPED,
    /** It subtracts 1 from it, and nothing more. */
    LESS_ONE,

    /** Any other use, or one that is not known. */
    OTHER
}
