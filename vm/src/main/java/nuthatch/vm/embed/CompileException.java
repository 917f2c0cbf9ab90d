package nuthatch.vm.embed;

import java.util.List;

/** A text, or a module that it needs, does not compile. The {@link #place} is that of the first error. */
public final class CompileException extends QuirrelException {
    private static final long serialVersionUID = 1;

    private final int column;

    CompileException(String message, List<StackTraceElement> scriptStack, int column) {
        super(message, scriptStack, null);
        this.column = column;
    }

    /** In bytes, counted from 1. */
    public int column() {
        return column;
    }
}
