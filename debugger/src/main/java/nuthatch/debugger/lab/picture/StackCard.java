package nuthatch.debugger.lab.picture;

/**
 * One slot of a stack.
 *
 * @param id the same from the push to the pop, however the slot moves, and in every run of the program
 * @param index from 1 at the bottom of its frame
 * @param negativeIndex from -1 at the top of its frame
 * @param label what the next call takes it for, such as "key", or the name of a script's variable; or empty
 * @param line that of the call that pushed it; 0 if the VM did
 */
public record StackCard(
        long id, int index, int negativeIndex, ShownValue value, Role role, Mark mark, String label, int line) {
    public enum Role {
        NONE,
        CLOSURE,
        THIS,
        ARGUMENT,
        FREE_VARIABLE,
        RETURN_VALUE
    }

    /** What the next call will do with it, if it works. */
    public enum Mark {
        NONE,
        READ,
        POP
    }
}
