package nuthatch.vm.runtime;

import java.util.List;
import java.util.StringJoiner;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/** A thrown Quirrel value on its way to a {@code catch}. Scripts throw often, so it has no Java stack trace. */
public final class ScriptError extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What the compiler has refused. */
    public record Rejection(Source source, Diagnostic diagnostic) {}

    private final transient Object value;
    private transient @Nullable Object trace;
    private @Nullable String help;
    private transient List<StackTraceElement> backtrace = List.of();
    private transient @Nullable Rejection rejection;

    /** The error that this has replaced, however many came between; or this one. */
    private ScriptError original = this;

    private boolean raised;
    private boolean reported;

    public ScriptError(Object value) {
        this(value, null);
    }

    /** An error that stands for an exception of the host's. */
    public ScriptError(Object value, @Nullable Throwable cause) {
        super(null, cause, false, false);
        this.value = value;
    }

    public static ScriptError missingIndex(Object key) {
        return new ScriptError("the index " + ValueText.quoted(key) + " does not exist");
    }

    /** As {@link #missingIndex}, with a hint if the other version of Quirrel has such a member. */
    static ScriptError missingMember(LanguageVersion version, Type owner, Object key) {
        ScriptError error = missingIndex(key);
        if (Values.plain(key) instanceof String name) {
            version.hintForMember(owner, name).ifPresent(error::withHelp);
        }
        return error;
    }

    public static ScriptError immutable(Object container) {
        return new ScriptError("trying to modify immutable '" + Values.typeName(container) + "'");
    }

    /** Parameters count from 0, which is {@code this}. */
    public static ScriptError parameterType(String function, int parameter, Type actual, TypeMask expected) {
        StringJoiner names = new StringJoiner("|");
        for (Type type : Type.values()) {
            // Quirrel's own message never lists weakref.
            if (expected.allows(type) && type != Type.WEAKREF) {
                names.add(type.scriptName());
            }
        }
        return new ScriptError("parameter " + parameter + " of '" + (function.isEmpty() ? "<unknown>" : function)
                + "' has an invalid type '" + actual.scriptName() + "' ; expected: '" + names + "'");
    }

    public Object value() {
        return value;
    }

    /** The same failure under another value. A debugger that has stopped at this one does not stop again. */
    public ScriptError replacedBy(Object replacement) {
        ScriptError next = new ScriptError(replacement, getCause());
        next.original = original;
        next.backtrace = backtrace;
        next.rejection = rejection;
        next.trace = trace;
        next.help = help;
        next.raised = raised;
        next.reported = reported;
        return next;
    }

    /** Our own explanation, as text, for whoever tells the user of this error. Scripts do not see it. */
    public @Nullable String help() {
        return help;
    }

    public ScriptError withHelp(String explanation) {
        help = explanation;
        return this;
    }

    /** The calls at the throw, innermost first, if {@link Backtraces} has recorded them. */
    public List<StackTraceElement> backtrace() {
        return backtrace;
    }

    void setBacktrace(List<StackTraceElement> backtrace) {
        this.backtrace = backtrace;
    }

    /** Null unless this began as a compile error. */
    public @Nullable Rejection rejection() {
        return rejection;
    }

    public ScriptError withRejection(Source source, Diagnostic diagnostic) {
        rejection = new Rejection(source, diagnostic);
        return this;
    }

    /** The error as it was first thrown, before any native {@linkplain #replacedBy replaced} it. */
    public ScriptError original() {
        return original;
    }

    boolean isSameFailure(ScriptError other) {
        return original.equals(other.original);
    }

    /** Where an async task was when this was thrown, as its {@link Scheduler} recorded it. */
    public @Nullable Object trace() {
        return trace;
    }

    public void setTrace(@Nullable Object trace) {
        this.trace = trace;
    }

    /** Whether an error handler has been told of this failure. */
    public boolean wasReported() {
        return reported;
    }

    void markReported() {
        reported = true;
    }

    /** True the first time only, which is at the throw itself. */
    boolean raise() {
        boolean first = !raised;
        raised = true;
        return first;
    }

    @Override
    public String getMessage() {
        return ByteStrings.toText(ValueText.thrown(value));
    }
}
