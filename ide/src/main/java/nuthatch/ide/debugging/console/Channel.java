package nuthatch.ide.debugging.console;

/** Where a piece of console text came from. Each has a style class of its own name. */
public enum Channel {
    OUTPUT,
    ERROR,
    /** The window's own remarks, such as that a script has ended. */
    NOTICE,
    /** Log points. */
    LOG,
    /** What the user has typed at the prompt. */
    TYPED,
    /** The value of that. */
    RESULT,
    /** The arrows, names and notes of a result that is a tree. */
    OUTLINE
}
