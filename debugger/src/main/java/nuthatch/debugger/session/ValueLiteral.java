package nuthatch.debugger.session;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a value of any target as code that gives an equal value. */
public final class ValueLiteral {
    private static final int MOST_VALUES = 100_000;

    /** The compiler takes little more. */
    private static final int DEEPEST = 100;

    private static final int LINE_WIDTH = 80;
    private static final String INDENT = "  ";
    private static final String NUMBER = "-?\\d+(\\.\\d+)?(e[-+]\\d+)?";
    private static final Pattern NUMBERS = Pattern.compile("\\(" + NUMBER + "(, " + NUMBER + ")+\\)");
    private static final Pattern BRACKETED_KEY =
            Pattern.compile("\\[(\".*\"|true|false|" + NUMBER + ")]", Pattern.DOTALL);

    /** Where a part lies, and the identities of the containers around it. */
    private record Place(String path, List<Integer> around) {
        Place inside(DebugVariable container, DebugVariable part) {
            return new Place(
                    path + (part.name().startsWith("[") ? "" : ".") + part.name(),
                    Stream.concat(around.stream(), Stream.of(container.identity()))
                            .toList());
        }

        <T> CompletableFuture<T> refuse(String why) {
            return failedFuture(new RequestRefused(path + " " + why));
        }
    }

    private final Session session;
    private final AtomicLong values = new AtomicLong();

    private ValueLiteral(Session session) {
        this.session = session;
    }

    /** It is refused, with the part that is to blame, if the value has no literal. */
    public static CompletableFuture<String> of(Session session, DebugVariable variable) {
        return new ValueLiteral(session).write(variable, new Place(variable.name(), List.of()));
    }

    private CompletableFuture<String> write(DebugVariable variable, Place place) {
        String text = variable.value();
        String type = variable.plainType();
        return switch (type) {
            case "null", "bool", "integer" -> completedFuture(readable(text));
            case "float" ->
                text.matches(NUMBER) ? completedFuture(text) : place.refuse("is " + text + ", which has no literal");
            case "string" -> text.endsWith("\"") ? completedFuture(text) : session.unabridged(variable.id());
            case "array", "table" ->
                container(variable, place)
                        .thenApply(code -> variable.type().equals(type) ? code : "freeze(" + code + ")");
            // The engine's vectors and colours are shown as the calls that make them.
            default ->
                text.startsWith(type)
                                && NUMBERS.matcher(text.substring(type.length()))
                                        .matches()
                        ? completedFuture(text)
                        : place.refuse(
                                "has no literal, since it is " + (type.isEmpty() ? "left out" : "of type " + type));
        };
    }

    /** The least integer cannot be read as the negation of a positive one. */
    private static String readable(String scalar) {
        return scalar.equals(Long.toString(Long.MIN_VALUE)) ? Hexadecimal.in(scalar) : scalar;
    }

    private CompletableFuture<String> container(DebugVariable container, Place place) {
        if (container.identity() != 0 && place.around.contains(container.identity())) {
            return place.refuse("leads back to what contains it");
        } else if (place.around.size() >= DEEPEST) {
            return failedFuture(new RequestRefused("it is nested more than " + DEEPEST + " deep"));
        } else if (values.addAndGet(container.children()) > MOST_VALUES) {
            return failedFuture(
                    new RequestRefused(String.format(Locale.ENGLISH, "it has more than %,d values", MOST_VALUES)));
        }
        return session.children(container.id(), 0, container.children()).thenCompose(page -> {
            List<CompletableFuture<String>> parts = page.items().stream()
                    .map(part -> member(container, part, place.inside(container, part)))
                    .toList();
            return CompletableFuture.allOf(parts.toArray(CompletableFuture<?>[]::new))
                    .thenApply(written ->
                            joined(parts.stream().map(CompletableFuture::join).toList(), container.indexed()));
        });
    }

    private CompletableFuture<String> member(DebugVariable container, DebugVariable part, Place place) {
        String key = part.name();
        if (container.indexed()) {
            return write(part, place);
        } else if (key.startsWith("(")
                || (key.startsWith("[") && !BRACKETED_KEY.matcher(key).matches())) {
            return place.refuse("cannot be written in a literal");
        }
        String written = key.startsWith("[")
                ? "[" + readable(key.substring(1, key.length() - 1)) + "]"
                : KnownName.isName(key) ? key : "[\"" + key + "\"]";
        return write(part, place).thenApply(value -> written + " = " + value);
    }

    private static String joined(List<String> parts, boolean isArray) {
        String opening = isArray ? "[" : "{";
        String closing = isArray ? "]" : "}";
        String padding = isArray || parts.isEmpty() ? "" : " ";
        String line = opening + padding + String.join(", ", parts) + padding + closing;
        return line.length() <= LINE_WIDTH
                ? line
                : opening + ("\n" + String.join(",\n", parts)).replace("\n", "\n" + INDENT) + "\n" + closing;
    }
}
