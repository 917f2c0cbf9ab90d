package nuthatch.debugger.lab.paths.parse;

import java.util.List;
import java.util.Optional;

/**
 * A node of the parser's tree, copied out of its memory.
 *
 * @param field what it is to its parent, or empty
 * @param children those that the grammar names, or that have a field
 */
record ParseNode(String type, String field, int start, int end, List<ParseNode> children) {
    /** The type of what the parser has skipped. */
    static final String ERROR = "ERROR";

    /** The field of a token that the parser has had to make up. */
    static final String MISSING = "missing";

    boolean is(String other) {
        return type.equals(other);
    }

    Optional<ParseNode> find(String name) {
        return children.stream().filter(child -> child.field.equals(name)).findFirst();
    }

    /** The child in a field that the grammar requires. After an error it can still be absent, and is then empty. */
    ParseNode get(String name) {
        return find(name).orElseGet(this::nothing);
    }

    List<ParseNode> all(String name) {
        return children.stream().filter(child -> child.field.equals(name)).toList();
    }

    Optional<ParseNode> ofType(String wanted) {
        return children.stream().filter(child -> child.is(wanted)).findFirst();
    }

    /** The children, without what stands for an error. */
    List<ParseNode> parts() {
        return children.stream()
                .filter(child -> !child.is(ERROR) && !child.field.equals(MISSING))
                .toList();
    }

    ParseNode last() {
        List<ParseNode> parts = parts();
        return parts.isEmpty() ? nothing() : parts.get(parts.size() - 1);
    }

    boolean isEmpty() {
        return type.isEmpty();
    }

    private ParseNode nothing() {
        return new ParseNode("", "", end, end, List.of());
    }
}
