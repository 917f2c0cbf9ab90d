package nuthatch.vm.embed;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A throw that no script has caught. If it began as an exception in a native, that is the cause. */
public final class UncaughtException extends QuirrelException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable Object thrown;

    UncaughtException(
            String message, List<StackTraceElement> scriptStack, @Nullable Object thrown, @Nullable Throwable cause) {
        super(message, scriptStack, cause);
        this.thrown = thrown;
    }

    /** The value that was thrown, converted as any result is. */
    public @Nullable Object thrown() {
        return thrown;
    }
}
