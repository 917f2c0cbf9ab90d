package nuthatch.vm.embed;

import java.util.List;

/** A call has gone past a limit of its {@link ScriptVm}, or has been stopped. No script has had a chance to catch it. */
public final class BudgetException extends QuirrelException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        TICKS,
        TIME,
        MEMORY,
        /** By {@link ScriptVm#stop}. */
        STOPPED
    }

    private final Kind kind;

    BudgetException(Kind kind, String message, List<StackTraceElement> scriptStack) {
        super(message, scriptStack, null);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
