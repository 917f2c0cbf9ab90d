package nuthatch.vm.runtime;

/** A script's own request to end its program at once, with a status. */
public final class Exit extends Halt {
    private static final long serialVersionUID = 1;

    private final int status;

    public Exit(int status) {
        super("the script has asked to exit");
        this.status = status;
    }

    public int status() {
        return status;
    }
}
