package nuthatch.vm.embed;

import java.util.List;

/** A script has called the engine's {@code exit} or {@code fatal}. Whether the program ends is up to the host. */
public final class ExitException extends QuirrelException {
    private static final long serialVersionUID = 1;

    private final int status;

    ExitException(int status, List<StackTraceElement> scriptStack) {
        super("the script has asked to exit with status " + status, scriptStack, null);
        this.status = status;
    }

    public int status() {
        return status;
    }
}
