package nuthatch.debugger.lab.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nuthatch.debugger.lab.event.ApiCall;
import nuthatch.debugger.lab.event.Arity;
import nuthatch.debugger.lab.event.CallSite;
import nuthatch.debugger.lab.event.CodeOwner;
import nuthatch.debugger.lab.event.FrameSnapshot;
import nuthatch.debugger.lab.event.HostEvent;
import nuthatch.debugger.lab.event.HostEvent.CallReturned;
import nuthatch.debugger.lab.event.HostEvent.CallStarted;
import nuthatch.debugger.lab.event.HostEvent.Finished;
import nuthatch.debugger.lab.event.HostPosition;
import nuthatch.debugger.lab.event.PersistentStack;
import nuthatch.debugger.lab.event.ProgramSnapshot;
import nuthatch.debugger.lab.event.ThreadId;
import nuthatch.debugger.lab.event.ThreadState;
import nuthatch.debugger.lab.event.ValueSnapshot;
import nuthatch.debugger.lab.event.ValueSnapshot.WellKnown;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.lab.picture.StackCard;
import nuthatch.vm.syntax.Type;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

/** Explains a recording that is built by hand, with no VM and no C++ program. */
class RunExplainerTest {
    private static final ThreadId THREAD = new ThreadId(0, 1);
    private static final ValueSnapshot VM = object(Type.THREAD, 1, WellKnown.MAIN_THREAD);
    private static final ValueSnapshot ROOT = object(Type.TABLE, 2, WellKnown.ROOT_TABLE);
    private static final ValueSnapshot KEY = new ValueSnapshot.Scalar(Type.STRING, "lives");

    private final List<HostEvent> recording = new ArrayList<>();
    private FrameSnapshot frame = frameOf();

    RunExplainerTest() {
        call(1, "sq_pushroottable", Map.of(), ROOT);
        call(2, "sq_pushstring", Map.of("s", KEY), ROOT, KEY);
        call(3, "sq_get", Map.of("idx", integer(-2)), ROOT, integer(9));
        recording.add(new Finished(new HostPosition(4, 1), List.of(frame), List.of()));
    }

    private static ValueSnapshot object(Type type, long identity, WellKnown role) {
        return new ValueSnapshot.ObjectRef(type, identity, false, role, "", 0, Arity.ANY);
    }

    private static ValueSnapshot integer(long value) {
        return new ValueSnapshot.Scalar(Type.INTEGER, value);
    }

    private static FrameSnapshot frameOf(ValueSnapshot... values) {
        return new FrameSnapshot(
                THREAD,
                0,
                0,
                CodeOwner.HOST,
                PersistentStack.<ValueSnapshot>empty().replaceAbove(0, List.of(values)),
                new ValueSnapshot.Null());
    }

    private void call(int line, String function, Map<String, ValueSnapshot> arguments, ValueSnapshot... after) {
        ApiCall call = new ApiCall(function, CallSite.at(new HostPosition(line, 1)), arguments, frame, Map.of());
        frame = frameOf(after);
        recording.add(new CallStarted(call));
        recording.add(new CallReturned(call, Map.of(), frame, false, false, ""));
    }

    private Picture pictureAfter(int events, FrameSnapshot current) {
        RunExplainer explainer = new RunExplainer(false);
        recording.subList(0, events).forEach(explainer);
        var host = new ProgramSnapshot.Frame(current, "the host", 0, Map.of(), 0);
        var thread = new ProgramSnapshot.ThreadStack(VM, ThreadState.IDLE, true, List.of(host), 0);
        var root = new ProgramSnapshot.Members(List.of(new ProgramSnapshot.Member("lives", integer(9))), 0);
        return explainer.picture(new ProgramSnapshot(List.of(thread), Map.of(2L, root), List.of(), List.of()));
    }

    private static List<StackCard> cards(Picture picture) {
        return picture.stacks().get(0).frames().get(0).cards();
    }

    @Test
    void cardsShowWhatTheNextCallWillReadAndPop() {
        Picture picture = pictureAfter(5, frameOf(ROOT, KEY));

        assertThat(picture.step()).isEqualTo(2);
        assertThat(picture.next()).isEqualTo("sq_get");
        assertThat(cards(picture))
                .extracting(card -> card.value().text() + " " + card.mark() + " from line " + card.line())
                .containsExactly("the root table READ from line 1", "\"lives\" POP from line 2");
        assertThat(picture.objects()
                        .get(cards(picture).get(0).value().identity())
                        .entries())
                .extracting(entry -> entry.name() + " = " + entry.value().text())
                .containsExactly("lives = 9");
    }

    @Test
    void theEndHasASentenceAboutTheLastCallAndAMistake() {
        Picture picture = pictureAfter(recording.size(), frame);

        assertThat(picture.news()).containsExactly("Looked up \"lives\" in the root table, and replaced the key by 9.");
        assertThat(picture.mistakes())
                .containsExactly(new Mistake(
                        Mistake.Kind.LEFT_BEHIND,
                        new HostPosition(4, 1),
                        "The code ends with values still on the stack: the root table from line 1 and 9 from line 3."
                                + " Pop what you push, or the stack of a long-running host fills up."));
    }

    @Test
    void theTraceComesFromTheSameEvents() {
        List<String> lines = new ArrayList<>();
        TraceWriter writer = new TraceWriter(lines::add, Assertions::fail);
        recording.forEach(event -> event.sendTo(writer));

        assertThat(lines)
                .hasSize(3)
                .endsWith("{\"line\":3,\"call\":\"sq_get\",\"depth\":0,\"stack\":[\"table\",\"integer 9\"]}");
    }
}
