package nuthatch.debugger.lab.recording;

import org.jspecify.annotations.Nullable;

/** What the file says cannot have been written by the recorder. Nothing after it can be read, since records build on one another. */
final class DamagedRecord extends RuntimeException {
    private static final long serialVersionUID = 1;

    DamagedRecord(String why) {
        super(why);
    }

    DamagedRecord(String why, RuntimeException cause) {
        super(why, cause);
    }

    static <T> T unlessPresent(@Nullable T thing, String what) {
        if (thing == null) {
            throw new DamagedRecord("it refers to " + what + " that is not there");
        }
        return thing;
    }
}
