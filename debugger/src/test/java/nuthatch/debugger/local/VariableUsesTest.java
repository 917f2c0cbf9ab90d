package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.LineValue;
import nuthatch.vm.syntax.ByteStrings;
import org.junit.jupiter.api.Test;

class VariableUsesTest extends SessionFixture {
    private static final String CODE = """
            let limit = 5
            function other(bird) { return bird } // @other
            function weigh(bird) { // @header
              for (local i = 0; i < 2; i++) {} // @first
              local total = limit // @total
              for (local i = 7; i < 8; i++) { // @second
                let names = ["é😀", bird.nest.size, { total = 1 }].map(@(bird) bird) // @names
                total += i // @start
              }
            }
            weigh({ nest = { size = 3 } }) // @call
            """;

    @Test
    void eachVariableIsShownAtTheLastLineThatMentionsIt() {
        debug(CODE);

        assertThat(await(session.lineValues(frames().get(0).id())))
                .extracting(LineValue::line, value -> value.variable().name())
                .containsExactly(
                        tuple(line("start"), "total"),
                        tuple(line("start"), "i"),
                        tuple(line("names"), "names"),
                        tuple(line("names"), "bird"),
                        tuple(line("total"), "limit"));
    }

    @Test
    void aNameInTheTextHasAValueOnlyIfItIsTheFramesOwn() {
        debug(CODE);

        assertThat(await(at("second", "i = 7")).value()).isEqualTo("7");
        assertThat(await(at("header", "bird")).value()).startsWith("{ nest");
        assertThat(await(at("total", "limit")).value()).isEqualTo("5");
        assertThat(await(at("names", "size")))
                .extracting(DebugVariable::name, DebugVariable::value)
                .containsExactly("bird.nest.size", "3");
        assertThat(List.of(at("first", "i = 0"), at("other", "bird"), at("names", "bird)"), at("names", "total")))
                .allSatisfy(namesake -> assertThat(refusal(namesake)).contains("no value in this frame"));
    }

    @Test
    void aLambdaHasItsOwnParameterAndNotItsLinesOthers() {
        script("let a = [4]\na.map(@(x) x + 1).map(@(y) y * 2) // @both\n");
        breakAt("both", when("y == 5"));
        start();
        expectStop("both");

        assertThat(await(session.lineValues(frames().get(0).id())))
                .extracting(
                        value -> value.variable().name(),
                        value -> value.variable().value())
                .containsExactly(tuple("y", "5"));
    }

    private CompletableFuture<DebugVariable> at(String label, String text) {
        int column =
                ByteStrings.fromText(CODE).lines().toList().get(line(label) - 1).indexOf(text);
        return session.valueAt(frames().get(0).id(), line(label), column);
    }
}
