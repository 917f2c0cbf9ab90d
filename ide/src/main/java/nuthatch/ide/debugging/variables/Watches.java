package nuthatch.ide.debugging.variables;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import nuthatch.ide.model.state.Merge;
import nuthatch.ide.model.state.Store;

/** The expressions that are evaluated at every stop. They are remembered. */
public final class Watches {
    /** The stored form. */
    private record Stored(List<String> expressions) {
        Stored {
            expressions = List.copyOf(expressions);
        }
    }

    private final ObjectProperty<Stored> stored;
    private final ObservableValue<List<String>> all;

    public Watches(Store state) {
        stored = state.property(
                "watches", Stored.class, new Stored(List.of()), Merge.ofList(Stored::expressions, Stored::new));
        all = stored.map(Stored::expressions);
    }

    ObservableValue<List<String>> all() {
        return all;
    }

    public void add(String expression) {
        set(Stream.concat(all.getValue().stream(), Stream.of(expression)));
    }

    /** A blank replacement removes the watch. */
    void replace(String expression, String replacement) {
        set(all.getValue().stream().map(each -> each.equals(expression) ? replacement : each));
    }

    private void set(Stream<String> expressions) {
        stored.set(new Stored(expressions
                .map(String::strip)
                .filter(expression -> !expression.isEmpty())
                .distinct()
                .toList()));
    }
}
