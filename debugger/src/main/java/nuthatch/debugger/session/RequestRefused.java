package nuthatch.debugger.session;

/** A request cannot be met. The message says why, for the user. */
public final class RequestRefused extends RuntimeException {
    private static final long serialVersionUID = 1;

    public RequestRefused(String reason) {
        super(reason, null, false, false);
    }
}
