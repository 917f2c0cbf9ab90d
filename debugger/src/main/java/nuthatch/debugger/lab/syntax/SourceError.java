package nuthatch.debugger.lab.syntax;

import nuthatch.debugger.lab.event.HostPosition;

/** Why a host program cannot run: it is not valid C++, or not in the subset. */
public final class SourceError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient HostPosition place;

    public SourceError(HostPosition place, String message) {
        super(message, null, false, false);
        this.place = place;
    }

    /**
     * For valid C++ that the Lab does not run.
     *
     * @param advice a sentence that says what to write instead
     */
    public static SourceError outside(HostPosition place, String construct, String advice) {
        return new SourceError(place, "The Lab's subset of C++ does not have " + construct + ". " + advice);
    }

    public HostPosition place() {
        return place;
    }
}
