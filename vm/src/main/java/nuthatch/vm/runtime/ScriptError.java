package nuthatch.vm.runtime;

import java.util.StringJoiner;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Type;
import nuthatch.vm.syntax.TypeMask;
import org.jspecify.annotations.Nullable;

/** A thrown Quirrel value on its way to a {@code catch}. Scripts throw often, so it has no Java stack trace. */
public final class ScriptError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Object value;
    private transient @Nullable Object trace;
    private @Nullable String help;
    private boolean raised;
    private boolean reported;

    public ScriptError(Object value) {
        super(null, null, false, false);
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
        ScriptError next = new ScriptError(replacement);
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
