package nuthatch.vm.runtime;

/** Ends a call that has gone past its {@link Budget}. */
public final class BudgetExceeded extends Halt {
    private static final long serialVersionUID = 1;

    public enum Limit {
        TICKS,
        TIME,
        MEMORY,
        STOP
    }

    private final Limit limit;

    BudgetExceeded(Limit limit, String reason) {
        super(reason);
        this.limit = limit;
    }

    public Limit limit() {
        return limit;
    }
}
