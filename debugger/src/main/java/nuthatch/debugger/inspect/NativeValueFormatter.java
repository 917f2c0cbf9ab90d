package nuthatch.debugger.inspect;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.syntax.ByteStrings;

/** How {@link ValueFormatter} shows native data: {@code Point2(1.0, 2.0)}, {@code Watched(3)}, {@code Future (pending)} or {@code DataBlock { a = 1 }}. */
final class NativeValueFormatter {
    /**
     * How deeply native data is shown inside other native data. Three levels fit an observable that holds a matrix of
     * points.
     */
    private static final int LEVELS = 3;

    private NativeValueFormatter() {}

    static String of(Inspectable data) {
        List<Inspectable.Part> parts = data.parts();
        String text;
        if (!data.state().isEmpty()) {
            text = withState(
                    data, part -> Inspectable.of(part) == null ? ValueFormatter.of(part) : brief(part, LEVELS - 1));
        } else if (data.components() == 0) {
            Stream<String> slots = IntStream.range(0, parts.size())
                    .mapToObj(parts::get)
                    .map(part -> nameOf(part) + " = " + ValueFormatter.brief(valueOf(part)));
            text = data.typeName()
                    + (parts.isEmpty() ? " {}" : ValueFormatter.preview(" { ", slots, " }", parts.size()));
        } else if (data.components() == 1 && Inspectable.of(valueOf(parts.get(0))) == null) {
            text = data.typeName() + "(" + ValueFormatter.of(valueOf(parts.get(0))) + ")";
        } else {
            text = brief(data);
        }
        return data.remark().isEmpty() ? text : text + ", " + data.remark();
    }

    static String brief(Inspectable data) {
        return brief(data, LEVELS);
    }

    private static String withState(Inspectable data, Function<Object, String> format) {
        return data.parts().subList(0, data.components()).stream()
                .map(part -> ": " + format.apply(valueOf(part)))
                .collect(Collectors.joining("", data.typeName() + " (" + data.state(), ")"));
    }

    private static String brief(Object value, int levels) {
        Inspectable data = Inspectable.of(value);
        if (data == null) {
            return ValueFormatter.brief(value);
        } else if (!data.state().isEmpty()) {
            return withState(data, part -> levels == 0 ? "…" : brief(part, levels - 1));
        } else if (data.components() == 0) {
            return data.typeName() + (data.parts().isEmpty() ? " {}" : " {…}");
        } else if (levels == 0) {
            return data.typeName() + "(…)";
        }
        StringJoiner text = new StringJoiner(", ", data.typeName() + "(", ")");
        for (Inspectable.Part part : data.parts().subList(0, data.components())) {
            text.add(brief(valueOf(part), levels - 1));
        }
        return text.toString();
    }

    static String nameOf(Inspectable.Part part) {
        return ByteStrings.toText(part.name());
    }

    private static Object valueOf(Inspectable.Part part) {
        return part instanceof Inspectable.Stored stored
                ? new Member(stored.owner(), stored.key()).get()
                : ((Inspectable.Fixed) part).value();
    }
}
