package nuthatch.benchmarks.fuzzer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The productions of each symbol. */
record Grammar(Map<String, List<Production>> symbols) {
    private static final List<String> FILES = List.of(
            "programs",
            "expressions",
            "statements",
            "functions",
            "containers",
            "classes",
            "coroutines",
            "modules",
            "hot-loops");

    static Grammar ofQuirrel() {
        return GrammarReader.read(
                FILES.stream().flatMap(name -> resource(name + ".txt").lines()).toList());
    }

    /** The same program for the same seed, on any machine. */
    Fragment program(long seed) {
        return new Derivation(this, seed).expand("program");
    }

    List<Production> productionsOf(String symbol) {
        return Objects.requireNonNull(symbols.get(symbol), () -> "the grammar has no symbol " + symbol);
    }

    private static String resource(String name) {
        try (InputStream bytes = Objects.requireNonNull(Grammar.class.getResourceAsStream(name), name)) {
            return new String(bytes.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
