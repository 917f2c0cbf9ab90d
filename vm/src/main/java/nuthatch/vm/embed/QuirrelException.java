package nuthatch.vm.embed;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A script has failed. The VM stays usable. The stack trace begins with the script's calls, whose class is
 * {@code quirrel}.
 */
public abstract sealed class QuirrelException extends RuntimeException
        permits BudgetException, CompileException, ExitException, UncaughtException {
    private static final long serialVersionUID = 1;

    private final StackTraceElement[] scriptStack;

    @SuppressWarnings("this-escape") // No subclass overrides the methods for the stack trace.
    QuirrelException(String message, List<StackTraceElement> scriptStack, @Nullable Throwable cause) {
        super(message, cause);
        this.scriptStack = scriptStack.toArray(StackTraceElement[]::new);
        setStackTrace(Stream.concat(scriptStack.stream(), Arrays.stream(getStackTrace()))
                .toArray(StackTraceElement[]::new));
    }

    /** The innermost 256 calls of scripts and natives that were in progress, innermost first. */
    public final List<StackTraceElement> scriptStack() {
        return List.of(scriptStack);
    }

    /** The innermost of those that has a line, and so is a script's. */
    public final Optional<StackTraceElement> place() {
        return Arrays.stream(scriptStack).filter(call -> !call.isNativeMethod()).findFirst();
    }

    /** The message without its place. */
    public final String reason() {
        return String.valueOf(super.getMessage());
    }

    /** As {@code game.nut:12: reason}. */
    @Override
    public final String getMessage() {
        return place().map(call -> call.getFileName() + ":" + call.getLineNumber() + ": ")
                        .orElse("")
                + reason();
    }
}
