package nuthatch.ide.model.state;

import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
        return ofList(elements, make, element -> element);
    }

    /** The same, where an element that is added takes the place of theirs with its identity. */
    static <T, E> Merge<T> ofList(Function<T, List<E>> elements, Function<List<E>, T> make, Function<E, ?> identity) {
        Function<Optional<T>, Map<Object, E>> index = value -> {
            var indexed = new LinkedHashMap<Object, E>();
            value.map(elements).orElse(List.of()).forEach(element -> indexed.put(identity.apply(element), element));
            return indexed;
        };
        return conflict -> {
            Map<Object, E> base = index.apply(conflict.base());
            Map<Object, E> mine = index.apply(conflict.mine());
            Map<Object, E> merged = index.apply(conflict.theirs());
            base.forEach((key, element) -> {
                if (!mine.containsKey(key)) {
                    merged.remove(key, element);
                }
            });
            mine.forEach((key, element) -> {
                if (!element.equals(base.get(key))) {
                    merged.put(key, element);
                }
            });
            return merged.isEmpty() && conflict.mine().isEmpty()
                    ? Optional.empty()
                    : Optional.of(make.apply(List.copyOf(merged.values())));
        };
    }
}
