package nuthatch.vm.embed;

import org.jspecify.annotations.Nullable;

/** A value does not fit the type that it must have on the other side. */
public final class ConversionException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final String path;
    private final String problem;

    ConversionException(String problem) {
        this("", problem, null);
    }

    ConversionException(String path, String problem, @Nullable Throwable cause) {
        super(path.isEmpty() ? problem : "at " + path + ": " + problem, cause);
        this.path = path;
        this.problem = problem;
    }

    /** The same problem, seen from the container. The step is such as {@code [2]} or {@code .name}. */
    ConversionException inside(String step) {
        return new ConversionException(step + path, problem, getCause());
    }
}
