package nuthatch.debugger.lab;

import static org.assertj.core.api.Assertions.assertThat;

import nuthatch.debugger.lab.tracking.Narrator;
import nuthatch.debugger.lab.tracking.SlotTracker;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SentencesTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '¤', textBlock = """
        SQInteger n; sq_pushinteger(v, 7); sq_getinteger(v, 1, &n);             => Read 7 at index 1.
        SQInteger n; sq_pushfloat(v, 7.5); sq_getinteger(v, 1, &n);             => Read 7.5 at index 1 as 7.
        HSQOBJECT o; sq_pushinteger(v, 7); sq_getstackobj(v, 1, &o);            => Copied 7 into a handle.
        HSQOBJECT o; sq_newtable(v); sq_getstackobj(v, 1, &o);                  => Copied table #6 into a handle, which does not keep it alive.
        sq_setnativedebughook(v, nullptr);                                      => There is no debug hook now.
        sq_settop(v, 0);                                                        => Set the top to 0, where it already was.
        sq_settop(v, 1);                                                        => Set the top to 1 by pushing null.
        sq_collectgarbage(v);                                                   => Found no cycle to free.
        """)
    void aSentenceFitsItsValues(String code, String expected) {
        SlotTracker tracker = new SlotTracker();
        HostProgram.of(code).run(event -> event.sendTo(tracker));

        assertThat(Narrator.sentence(tracker.last())).isEqualTo(expected);
    }
}
