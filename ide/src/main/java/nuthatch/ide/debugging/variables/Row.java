package nuthatch.ide.debugging.variables;

import java.util.List;
import java.util.stream.Stream;
import nuthatch.debugger.session.DebugVariable;
import org.jspecify.annotations.Nullable;

/**
 * A line of a tree of values.
 *
 * @param path the names that lead to it, which stay the same from one stop to the next
 * @param remark what a row without a value says instead
 */
public record Row(
        List<String> path,
        Kind kind,
        Fold fold,
        @Nullable DebugVariable variable,
        String remark,
        IntegerFormat format) {
    Row(List<String> path, Kind kind, Fold fold, @Nullable DebugVariable variable, String remark) {
        this(path, kind, fold, variable, remark, IntegerFormat.DECIMAL);
    }

    public enum Kind {
        /** A scope, or the watches. */
        SECTION,
        VALUE,
        WATCH,
        /** A stretch of a long list of children. */
        RANGE,
        NOTE
    }

    public enum Fold {
        NONE,
        CLOSED,
        OPEN
    }

    public String name() {
        return path.get(path.size() - 1);
    }

    /** Its value, or else its remark. */
    public String text() {
        return variable == null ? remark : format.textOf(variable);
    }

    public boolean showsName() {
        return kind != Kind.NOTE && kind != Kind.RANGE;
    }

    static Row note(List<String> parent, String text) {
        return new Row(below(parent, text), Kind.NOTE, Fold.NONE, null, text);
    }

    static List<String> below(List<String> path, String name) {
        return Stream.concat(path.stream(), Stream.of(name)).toList();
    }

    Row in(IntegerFormat other) {
        return new Row(path, kind, fold, variable, remark, other);
    }

    Row closed() {
        return new Row(path, kind, Fold.CLOSED, variable, remark, format);
    }

    public int depth() {
        return path.size() - 1;
    }

    boolean isEditable() {
        return variable != null && variable.editable();
    }
}
