package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import nuthatch.debugger.session.CodeRange;
import nuthatch.debugger.session.FrameParts;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.StepTarget;
import nuthatch.debugger.session.Stop;
import nuthatch.vm.syntax.ByteStrings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A stop is written as the values that its frame holds, and then its current part in angle brackets. */
class PartSteppingTest extends SessionFixture {
    private static final String DECLARATIONS = """
            function twice(n) {
                ::calls <- n // @twice
                return n * 2
            }
            function add(a, b) {
                return a + b // @add
            }
            enum Colour { RED = 7 }
            local t = { x = 3, no = null, list = [twice] }, yes = true, off = false, i = 1
            """;

    private void debugLine(String code) {
        debug(DECLARATIONS + code.replaceFirst("\n|$", " // @start\n") + "\nprint(0) // @end\n");
    }

    private FrameParts parts(int frameId) {
        return await(session.parts(List.of(frameId))).get(0);
    }

    private String shown() {
        FrameParts parts = parts(stop.frame().id());
        var shown = new StringJoiner(", ");
        parts.values()
                .forEach(value -> shown.add(
                        value.variable().name() + " is " + value.variable().value()));
        return (parts.current() == null ? shown : shown.add("<" + textOf(parts.current()) + ">")).toString();
    }

    private static String textOf(CodeRange range) {
        return ByteStrings.toText(range.source().code().substring(range.start(), range.end()));
    }

    private String stepPart(Step step) {
        await(session.stepByPart(step, Session.CURRENT_THREAD));
        expectStop();
        return shown();
    }

    private String backPart() {
        await(session.back(ReverseStep.PART));
        expectStop();
        return shown();
    }

    /** Steps to the line {@code @end}, and expects the same stops on the way back. */
    private List<String> thereAndBack() {
        List<String> stops = new ArrayList<>();
        for (String shown = shown(); stop.frame().line() != line("end"); shown = stepPart(Step.OVER)) {
            stops.add(shown);
        }
        for (int index = stops.size() - 1; index >= 0; index--) {
            assertThat(backPart()).isEqualTo(stops.get(index));
        }
        return stops;
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ==> ", quoteCharacter = '`', textBlock = """
            let r = twice(t.x) + twice(5) ==> <t.x> | t.x is 3, <twice(t.x)> | twice(t.x) is 6, <twice(5)> \
            | twice(t.x) is 6, twice(5) is 10, <twice(t.x) + twice(5)> | twice(t.x) + twice(5) is 16
            twice(60 * 60) ==> <60 * 60> | 60 * 60 is 3600, <twice(60 * 60)> | twice(60 * 60) is 7200
            i = Colour.RED + i ==> <Colour.RED> | Colour.RED is 7, <Colour.RED + i> | Colour.RED + i is 8
            if (t.x > 5 || !off) i = 2 ==> <t.x> | t.x is 3, <t.x > 5> | t.x > 5 is false, <off> | off is false |
            let r = i != 1 ==> <i != 1> | i != 1 is false
            if (t.no == null && i <= 1) i++ ==> <t.no> | t.no is null, <t.no == null> | t.no == null is true, <i <= 1> \
            | i <= 1 is true | <i++> | i++ is 2
            let r = (off && twice(1)) || twice(2) ==> <twice(2)> | twice(2) is 4
            let r = t.no ?? twice(1) ==> <t.no> | t.no is null, <twice(1)> | twice(1) is 2
            let r = t.x ?? twice(1) ==> <t.x> | t.x is 3
            let r = add(yes ? twice(1) : twice(2), -i) ==> <yes> | yes is true, <twice(1)> | twice(1) is 2, <-i> \
            | -i is -1, <add(yes ? twice(1) : twice(2), -i)> | add(yes ? twice(1) : twice(2), -i) is 1
            t.x += i ==> <t.x> | t.x is 3, <t.x += i> | t.x += i is 4
            let r = i++ ==> <i++> | i++ is 1
            t.y <- t.list[0](4) ==> <t.list> | t.list is [function twice], <t.list[0]> \
            | t.list is [function twice], t.list[0] is function twice(n), <t.list[0](4)> \
            | t.list[0](4) is 8, <t.y <- t.list[0](4)> | t.y <- t.list[0](4) is 8
            let r = $"é{i + 1}" ==> <i + 1> | i + 1 is 2, <$"é{i + 1}"> | $"é{i + 1}" is "é2"
            let { x } = t ==> <x> | x is 3
            for (; i < 2; i++) {} ==> <i < 2> | i < 2 is true | <i++> | i++ is 2, <i < 2> | i < 2 is false
            """)
    void eachPartIsAStepInBothDirections(String code, String stops) {
        debugLine(code);
        assertThat(String.join(" | ", thereAndBack()).strip()).isEqualTo(stops);
    }

    @Test
    void aPartMayHaveSeveralLines() {
        debugLine("let r = [1, 2]\n\t.map(twice)\n\t.len()");
        assertThat(shown()).startsWith("<[1, 2]").endsWith("\n\t.map(twice)>");
        stepPart(Step.OVER);
        assertThat(stop.frame().line()).isEqualTo(line("start") + 1);
        assertThat(stepPart(Step.OVER)).endsWith(".map(twice) .len() is 2");
    }

    @Test
    void aStepBackFindsTheEndOfALongCall() {
        debugLine("let r = (function() { for (local n = 0; n < 9999; n++) i++; return i })() - 1");
        assertThat(thereAndBack()).hasSize(3).last().asString().endsWith("- 1 is 9999");
    }

    @Test
    void aValueSaysWhichSlotHoldsIt() {
        debugLine("add(twice(4), i); twice(1)");
        stepPart(Step.OVER);
        int slot = parts(stop.frame().id()).values().get(0).slot();
        assertThat(await(session.slots(stop.frame().id()))
                        .slots()
                        .get(slot - 1)
                        .variable()
                        .value())
                .isEqualTo("8");
        assertThat(stepPart(Step.OVER)).isEqualTo("add(twice(4), i) is 9");
        assertThat(parts(stop.frame().id()).values().get(0).slot()).isZero();
    }

    @Test
    void aStepIntoAPartEntersItsCallAndComesBackWithTheValue() {
        debugLine("let r = add(t.x, 1) - 1");
        stepPart(Step.INTO);
        assertThat(stepPart(Step.INTO)).isEqualTo("<a + b>");
        assertThat(textOf(parts(frames().get(1).id()).current())).isEqualTo("add(t.x, 1)");
        assertThat(backPart()).isEqualTo("t.x is 3, <add(t.x, 1)>");
        stepPart(Step.INTO);
        assertThat(stepPart(Step.INTO)).isEqualTo("a + b is 4, <return a + b>");
        assertThat(stepPart(Step.INTO)).isEqualTo("add(t.x, 1) is 4, <add(t.x, 1) - 1>");
    }

    @Test
    void aStepOverAThrowingPartEndsInTheCatch() {
        debugLine("try { t.missing() } catch (e) { twice(1) }");
        assertThat(stepPart(Step.OVER)).isEqualTo("<twice(1)>");
    }

    @Test
    void steppingOutShowsTheValueBesideTheCall() {
        debugLine("twice(21)");
        step(Step.INTO, "twice");
        step(Step.OUT, "start");
        assertThat(shown()).isEqualTo("twice(21) is 42");
    }

    @Test
    void steppingOutOfACallbackShowsWhatItsNativeReturns() {
        debugLine("let r = [21].map(twice)");
        step(Step.INTO, "twice");
        step(Step.OUT, "start");
        assertThat(shown()).isEqualTo("[21].map(twice) is [42]");
        assertThat(local("(returned)").value()).isEqualTo("[42]");
    }

    @Test
    void anAwaitIsAPart() {
        debug("""
                async function five() { return 5 }
                async function main() {
                    let r = await five() + 1 // @start
                    print(r) // @end
                }
                main()
                """);
        assertThat(thereAndBack()).endsWith("await five() is 5, <await five() + 1>", "await five() + 1 is 6");
    }

    @Test
    void steppingOutOfAGeneratorShowsWhatItHasYielded() {
        debug("""
                function numbers() {
                    yield 5 // @start
                }
                foreach (n in numbers()) // @loop
                    print(n)
                """);
        step(Step.OUT, "loop");
        assertThat(shown()).isEqualTo("numbers() is 5");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ==> ", quoteCharacter = '`', textBlock = """
            print(twice(1) + t.x.y.z) ==> twice(1) is 2, t.x is 3, <t.x.y>
            print("é", t.x / (i - 1)) ==> t.x is 3, i - 1 is 0, <t.x / (i - 1)>
            print(t.lost(i)) ==> <t.lost>
            print(add(1)) ==> <add(1)>
            let r = (function(n: string) { return n })(i) ==> <(function(n: string) { return n })(i)>
            t.y = 1 ==> <t.y>
            foreach (each in i) print(each) ==> <i>
            if (yes) throw "up" ==> <throw "up">
            """)
    void aThrowPointsAtThePartThatThrew(String code, String shown) {
        debugLine(code);
        assertThat(resumeTo("start").reason()).isEqualTo(Stop.Reason.UNCAUGHT_THROW);
        assertThat(shown()).isEqualTo(shown);
        assertThat(calls()).isEmpty();
    }

    private List<StepTarget> calls() {
        return await(session.calls(stop.frame().id()));
    }

    private void stepIntoCall(int index, String label) {
        await(session.stepIntoCall(calls().get(index).id(), Session.CURRENT_THREAD));
        expectStop(label);
    }

    @Test
    void aStepGoesIntoTheChosenCall() {
        debugLine("let r = add(twice(1), twice(2)); print($\"{r}\")");
        assertThat(calls())
                .map(StepTarget::text)
                .containsExactly("twice(1)", "twice(2)", "add(twice(1), twice(2))", "print($\"{r}\")");
        stepIntoCall(1, "twice");
        assertThat(peek("n")).isEqualTo("2");
        assertThat(await(session.calls(frames().get(1).id()))).isEmpty();
        step(Step.OUT, "start");
        assertThat(calls()).hasSize(2);
        stepIntoCall(0, "add");
        step(Step.OUT, "start");
        stepIntoCall(0, "start");
        assertThat(shown()).isEqualTo("print($\"{r}\") is null");
        assertThat(refusal(session.stepIntoCall(0, Session.CURRENT_THREAD))).contains("not ahead on this line");
    }

    @Test
    void aChosenCallThatIsNotMadeEndsTheStepOnTheNextLine() {
        debugLine("let r = twice(1) || add(1, 2)");
        stepIntoCall(1, "end");
    }

    @Test
    void aChosenNativeIsEnteredThroughItsCallback() {
        debugLine("let r = [add(1, 2)].map(twice)");
        stepIntoCall(1, "twice");
    }

    @Test
    void aStopOnEntryIsInTheScriptAndNotInItsImports() {
        write("lib.nut", "print(\"lib\")\nreturn { one = 1 }");
        script("from \"lib.nut\" import one\nprint(one) // @first\n");
        session.start(Launch.of(script), Mode.STOP_ON_ENTRY);
        assertThat(expectStop("first").reason()).isEqualTo(Stop.Reason.ENTRY);
        assertThat(stop.frame().source().name()).isEqualTo("main.nut");
        assertThat(output).hasToString("lib");
    }

    @Test
    void aScriptOfImportsAloneStopsOnEntryToo() {
        write("lib.nut", "return { one = 1 }");
        script("import \"lib.nut\" as lib // @only");
        session.start(Launch.of(script), Mode.STOP_ON_ENTRY);
        assertThat(expectStop("only").frame().source().name()).isEqualTo("main.nut");
    }
}
