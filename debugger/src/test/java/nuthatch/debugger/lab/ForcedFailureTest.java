package nuthatch.debugger.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.debugger.lab.picture.Picture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForcedFailureTest {
    private static final String FOO =
            "sq_pushroottable(v); sq_pushstring(v, \"foo\", -1); sq_get(v, -2); sq_pushnull(v); for (int n = 0; n < 3; n++) sq_pushinteger(v, n);";

    /** The picture after the first call on the second line has been made to fail. */
    private static Picture failed(String code) throws InterruptedException {
        int step;
        try (SteppedRun plain = new SteppedRun(code, Set.of())) {
            Picture before = plain.runTo(2);
            assertThat(before.canFail()).isTrue();
            step = before.step();
        }
        try (SteppedRun failing = new SteppedRun(code, Set.of(step))) {
            return failing.runTo(3);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '¤', textBlock = """
        sq_pushroottable(v); sq_pushstring(v, "foo", -1);         => sq_get(v, -2)                      => table                 => null
        sq_newtable(v); sq_pushinteger(v, 1); sq_pushbool(v, 1);  => sq_newslot(v, -3, SQFalse)         => table integer bool    => string
        sq_newarray(v, 0); sq_pushbool(v, 1);                     => sq_arrayinsert(v, 1, 0)            => array                 => string
        sq_newarray(v, 1); sq_pushnull(v);                        => sq_next(v, 1)                      => array null            => null
        SQInteger n; sq_pushinteger(v, 1);                        => sq_getinteger(v, 1, &n)            => integer               => null
        sq_pushnull(v);                                           => sq_compile(v, "1", 1, "a", SQTrue) => null                  => string
        FOO                                                       => sq_call(v, 4, SQTrue, SQFalse)     => table closure         => string
        sq_newtable(v); => sq_new_closure_slot_from_decl_string(v, idle, 0, "f()", nullptr) => table string native => string
        """)
    void theStackAndTheLastErrorAreAsAfterARealFailure(String setUp, String call, String types, String error)
            throws Exception {
        Picture after = failed(setUp.replace("FOO", FOO) + "\nif (SQ_FAILED(" + call + "))\nputs(\"other path\");");

        assertThat(after.moment()).isEqualTo(Picture.Moment.STATEMENT);
        assertThat(SteppedRun.cards(after))
                .extracting(card -> card.value().type())
                .containsExactly(types.split(" "));
        assertThat(after.stacks().get(0).lastError().type()).isEqualTo(error);
        assertThat(after.news()).singleElement().asString().contains("was made to fail");
        assertThat(after.output()).isEmpty();
        assertThat(after.mistakes()).isEmpty();
    }

    @Test
    void theErrorHandlerHearsOfIt() throws Exception {
        Picture after = failed(
                "sqstd_seterrorhandlers(v);" + FOO + "\nif (SQ_FAILED(sq_call(v, 4, SQTrue, SQTrue)))\nputs(\"\");");

        assertThat(after.place().line()).isEqualTo(3);
        assertThat(after.output().get(0).text())
                .contains("the Lab made this call fail")
                .doesNotContain("foo got");
        assertThat(SteppedRun.cards(after)).hasSize(2);
    }

    @Test
    void onlyTheChosenRoundOfALoopFailsInEveryRun() throws Exception {
        String code = """
            sq_pushinteger(v, 7);
            for (int round = 0; round < 3; round++) {
              SQInteger n = 0;
              sq_getinteger(v, 1, &n);
              printf("%d", (int)n);
            }""";
        int second;
        try (SteppedRun plain = new SteppedRun(code, Set.of())) {
            assertThat(plain.goTo(0).canFail()).isFalse();
            plain.runTo(4);
            second = plain.runTo(4).step();
        }
        try (SteppedRun failing = new SteppedRun(code, Set.of(0, second))) {
            HostRunResult outcome = failing.run.summary().get().outcome();

            assertThat(outcome.output()).isEqualTo("707");
            assertThat(outcome.mistakes()).extracting(Mistake::kind).containsExactly(Mistake.Kind.IGNORED_FAILURE);
            assertThat(failing.goTo(999).output().get(0).text()).isEqualTo("707");
        }
    }
}
