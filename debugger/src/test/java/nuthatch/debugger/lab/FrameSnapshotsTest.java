package nuthatch.debugger.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostEvent.Finished;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The interpreter's snapshots of a large frame, most of which is shared and not read again. */
class FrameSnapshotsTest {
    private static final String FILL = "for (int i = 0; i < 50; i++) sq_pushinteger(v, i);";

    private static List<FrameSnapshot> framesAfterCalls(String code) {
        List<FrameSnapshot> frames = new ArrayList<>();
        HostProgram.of(code).run(event -> {
            if (event instanceof CallReturned returned) {
                frames.add(returned.frame());
            }
        });
        return frames;
    }

    @Test
    void slotsThatHaveNotChangedAreShared() {
        List<FrameSnapshot> frames = framesAfterCalls(FILL);

        for (int index = 1; index <= 50; index++) {
            assertThat(frames.get(49).get(index)).isSameAs(frames.get(index - 1).get(index));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sq_remove(v, 2);",
                "sq_remove(v, -40);",
                "sq_settop(v, 3); sq_settop(v, 60);",
                "for (int i = 0; i < 30; i++) sq_pushnull(v); sq_pop(v, 45);",
                "sq_compile(v, \"return 7\", -1, \"a\", SQTrue); for (int i = 0; i < 30; i++) sq_pushnull(v); sq_call(v, 30, SQTrue, SQFalse);"
            })
    void aChangeDeepInTheFrameIsSeen(String change) {
        List<HostEvent> events = new ArrayList<>();
        HostProgram.of(FILL + change).run(events::add);

        // The frames at the end are read whole.
        Finished end = (Finished) events.get(events.size() - 1);
        CallReturned last = (CallReturned) events.get(events.size() - 2);
        assertThat(last.frame()).isEqualTo(end.frames().get(0));
    }
}
