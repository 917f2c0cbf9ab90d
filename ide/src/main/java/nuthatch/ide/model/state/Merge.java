package nuthatch.ide.model.state;

import com.google.gson.JsonObject;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Keeps the work of two instances that have changed one value. It is called in the background. */
@FunctionalInterface
public interface Merge<T> {
    /** The value to store, or empty for none. */
    Optional<T> resolve(Conflict<T> conflict);

    /** For a record: their value, with the fields that this instance has changed. No value counts as {@code blank}. */
    static <T extends Record> Merge<T> ofFields(Class<T> type, T blank) {
        Function<Optional<T>, JsonObject> fields =
                value -> JsonFile.toJson(value.orElse(blank)).getAsJsonObject();
        return conflict -> {
            JsonObject base = fields.apply(conflict.base());
            JsonObject mine = fields.apply(conflict.mine());
            JsonObject merged = fields.apply(conflict.theirs());
            Stream.concat(base.keySet().stream(), mine.keySet().stream())
                    .filter(name -> !Objects.equals(base.get(name), mine.get(name)))
                    .forEach(name -> merged.add(name, mine.get(name)));
            return JsonFile.fromJson(merged, type)
                    .filter(value -> conflict.mine().isPresent() || !value.equals(blank));
        };
    }

    /** For a list without repeats: theirs, with what this instance has added and without what it has removed. */
    static <T, E> Merge<T> ofList(Function<T, List<E>> elements, Function<List<E>, T> make) {
        Function<Optional<T>, Set<E>> asSet =
                value -> new LinkedHashSet<>(value.map(elements).orElse(List.of()));
        return conflict -> {
            Set<E> base = asSet.apply(conflict.base());
            Set<E> mine = asSet.apply(conflict.mine());
            Set<E> merged = asSet.apply(conflict.theirs());
            merged.removeIf(element -> base.contains(element) && !mine.contains(element));
            mine.stream().filter(element -> !base.contains(element)).forEach(merged::add);
            return merged.isEmpty() && conflict.mine().isEmpty()
                    ? Optional.empty()
                    : Optional.of(make.apply(List.copyOf(merged)));
        };
    }
}
