package nuthatch.vm.syntax;

import java.util.List;

/** {@code {a, b = 1}} or {@code [a, b]}: names that take the parts of one value. */
public record Pattern(Span span, Shape shape, List<Variable> variables) implements Binding {
    public enum Shape {
        TABLE,
        ARRAY
    }
}
