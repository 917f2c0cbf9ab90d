package nuthatch.ide.startup.lambdas.sample;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;

/** Lambdas of each shape that javac emits. */
@SuppressWarnings("UnnecessaryLambda")
public final class LambdaShapes implements Supplier<List<Supplier<Object>>> {
    private final String field = "field";

    private interface Wide {
        double of(long whole, String text, double part);

        default Supplier<Object> inInterface() {
            return () -> "interface " + of(1, "ab", 0.5);
        }
    }

    private static final class Nested {
        private Supplier<Object> inNested() {
            return () -> "nested";
        }
    }

    @Override
    public List<Supplier<Object>> get() {
        long whole = 7;
        double part = 0.25;
        List<String> list = new ArrayList<>(List.of("bound"));
        Wide wide = (first, text, second) -> first + text.length() + second + whole;
        Function<String, StringBuilder> constructor = StringBuilder::new;
        Function<String, String> unbound = String::trim;
        ToDoubleBiFunction<String, List<String>> erased = (text, more) -> text.length() + more.size();
        var counter = new AtomicLong();
        Runnable discarding = counter::incrementAndGet;
        return List.of(
                () -> "first",
                () -> "second",
                () -> field,
                this::secret,
                list::toString,
                () -> whole + " " + list + " " + part,
                wide.inInterface(),
                new Nested().inNested(),
                () -> constructor.apply("constructor").toString(),
                () -> unbound.apply(" unbound "),
                () -> erased.applyAsDouble("abc", list),
                () -> {
                    discarding.run();
                    return counter.get();
                },
                () -> List.of(constant()).contains(constant()),
                list::size,
                counter::get,
                () -> unboxing().apply(-3));
    }

    private static Function<Integer, Integer> unboxing() {
        return Math::abs;
    }

    private String secret() {
        return "private";
    }

    private static Runnable constant() {
        return () -> {};
    }
}
