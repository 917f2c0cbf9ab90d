package nuthatch.vm.runtime;

/** Ends the script at once. No {@code try} catches it and no error handler sees it; its frames are discarded. */
public sealed class Halt extends RuntimeException permits BudgetExceeded, Exit {
    private static final long serialVersionUID = 1;

    public Halt(String reason) {
        super(reason, null, false, false);
    }
}
