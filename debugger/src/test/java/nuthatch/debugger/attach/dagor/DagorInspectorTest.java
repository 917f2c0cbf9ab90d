package nuthatch.debugger.attach.dagor;

import static nuthatch.debugger.attach.dagor.MockDagorGame.MockStop.at;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.Session;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DagorInspectorTest extends DagorFixture {
    private int inner;
    private int outer;

    @BeforeEach
    void stopInACall() {
        inner = pauseAt(at(2, 2).with("""
                        [n] 1
                        [@ITERATOR@] NULL
                        [text] "a
                        [this] b"
                        [this] NULL
                        [unit] INSTANCE=(instance : 0x1)
                        [n] ARRAY=["x
                        [y] z"]
                        [this] NULL
                        """, """
                        let n = 1, text = "a\\n[this] b"
                        let unit = (class { hp = 2.0; bag = { [3] = [true] }; function hit() {} })()
                        return { n, text, unit, ["this"] = null }
                        """)).frame().id();
        outer = await(session.frames(Session.CURRENT_THREAD, 1, 1))
                .items()
                .get(0)
                .id();
    }

    private List<DebugVariable> children(DebugVariable parent) {
        return await(session.children(parent.id(), 0, Integer.MAX_VALUE)).items();
    }

    private List<DebugVariable> locals(int frame) {
        return children(await(session.scopes(frame)).locals());
    }

    private static List<String> shown(List<DebugVariable> variables) {
        return variables.stream()
                .map(each -> each.name() + " = " + each.value())
                .toList();
    }

    @Test
    void eachFrameHasItsOwnVariables() {
        assertThat(shown(locals(inner)))
                .endsWith("text = \"a\\n[this] b\"", "n = 1")
                .hasSize(3);
        assertThat(shown(locals(outer))).containsExactly("this = null", "n = ARRAY=[\"x\\n[y] z\"]", "unit = instance");
    }

    @Test
    void membersOpenAndCanBeChangedButVariablesCannot() {
        DebugVariable unit = locals(outer).get(2);
        List<DebugVariable> fields = children(unit);
        assertThat(shown(fields)).containsExactlyInAnyOrder("hp = 2.0", "bag = {…}");
        DebugVariable bag = fields.get(shown(fields).indexOf("bag = {…}"));
        assertThat(shown(children(bag))).containsExactly("[3] = […]");

        DebugVariable element = children(children(bag).get(0)).get(0);
        assertThat(await(session.assign(element.id(), "n + 1", inner)).value()).isEqualTo("2");
        assertThat(refusal(session.assign(unit.id(), "1", outer))).contains("no variable");
    }

    @Test
    void aLongArrayComesInSeveralReplies() {
        DebugVariable numbers = await(session.peek("[].resize(400).map(@(_, index) index)", inner));
        assertThat(await(session.children(numbers.id(), 10, 380)).items())
                .extracting(DebugVariable::value)
                .isEqualTo(IntStream.range(10, 390).mapToObj(String::valueOf).toList());
    }

    @Test
    void aNameNeverMeansTheVariableOfAnotherFrame() {
        assertThat(await(session.peek("unit.hp", outer)).value()).isEqualTo("2.0");
        assertThat(refusal(session.peek("n", outer))).contains("hides");
        assertThat(refusal(session.peek("this", outer))).contains("hides");
        assertThat(refusal(session.peek("unit", inner))).contains("another frame");
    }

    @Test
    void onlyThePromptAssignsAndItsCodeRunsOnce() {
        assertThat(refusal(session.peek("unit.hp = 5", outer))).contains("would change the game");
        assertThat(refusal(session.evaluate("n++", inner))).contains("no variable");
        DebugVariable result = await(session.evaluate("unit.hp = [\"100%s\", 2]", outer));
        assertThat(result.value()).isEqualTo("[\"100%s\", 2]");
        assertThat(result.children()).isZero();
    }

    @Test
    void whatCannotBeEvaluatedIsRefused() {
        assertThat(refusal(session.evaluate("throw \"no\"", inner))).isEqualTo("no");
        assertThat(refusal(session.evaluate("unknown", inner))).isEqualTo("it does not compile");
        assertThat(refusal(session.evaluate("\"" + "x".repeat(9000) + "\"", inner)))
                .contains("too long");
    }
}
