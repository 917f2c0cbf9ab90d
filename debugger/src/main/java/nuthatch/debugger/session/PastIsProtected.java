package nuthatch.debugger.session;

/** A change in the past has not been made, since {@linkplain ReverseExecution#protectFuture the future is protected}. */
public final class PastIsProtected extends RuntimeException {
    private static final long serialVersionUID = 1;

    public PastIsProtected() {
        super("a change in the past would start a new future");
    }
}
