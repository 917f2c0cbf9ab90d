package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.debugger.session.Timeline;
import org.junit.jupiter.api.Test;

/** A game's frames and logged errors under the debugger. */
class FramesTest extends SessionFixture {
    private static final String TIMERS = """
            from "dagor.workcycle" import setTimeout, setInterval
            function tick() {
              print("tick;") // @tick
            }
            function ring() {
              print("ring;") // @ring
            }
            setTimeout(1, ring)
            setInterval(1, tick)
            print("set;") // @start
            """;

    private void debugWithFrames(long count) {
        script(TIMERS);
        breakAt("start");
        session.start(Launch.of(script).withFrames(count), Mode.DEBUG);
        expectStop("start");
    }

    private void nextFrame(String label, long number) {
        await(session.nextGameFrame());
        assertThat(expectStop(label).gameFrame()).hasValue(number);
    }

    @Test
    void nextFrameStopsInTheNextOneThatRunsAnything() {
        debugWithFrames(150);
        assertThat(stop.gameFrame()).hasValue(0);

        nextFrame("ring", 60);
        nextFrame("tick", 120);
        assertThat(output.toString()).isEqualTo("set;ring;tick;");

        await(session.nextGameFrame());
        expectExit(0);
        assertThat(timersPending).isEqualTo("1 after 150");
    }

    @Test
    void framesAreOnTheTimelineAndCanBeGoneBackTo() {
        debugWithFrames(600);
        nextFrame("ring", 60);
        nextFrame("tick", 120);
        nextFrame("tick", 180);
        List<Timeline.Mark> frames = stop.timeline().marks().stream()
                .filter(mark -> mark.kind() == Timeline.Kind.FRAME)
                .toList();
        assertThat(frames).extracting(Timeline.Mark::frame).containsExactly(60L, 120L, 180L);

        await(session.goTo(frames.get(0).moment()));

        assertThat(expectStop("ring").gameFrame()).hasValue(60);
        nextFrame("tick", 120);
        assertThat(stop.inPast()).isTrue();
        assertThat(output.toString()).isEqualTo("set;ring;tick;tick;");
    }

    @Test
    void aBreakpointOnTheWayEndsTheWaitForAFrame() {
        debugWithFrames(600);
        nextFrame("ring", 60);
        breakAt("tick");
        nextFrame("tick", 60);
        breakAt();

        resumeToExit(0);
    }

    @Test
    void aPlainRunHasNoFramesAndTellsOfItsTimers() {
        debug(TIMERS);
        assertThat(stop.gameFrame()).isEmpty();
        assertThat(refusal(session.nextGameFrame())).isEqualTo("this run has no frames");

        resumeToExit(0);

        assertThat(output.toString()).isEqualTo("set;");
        assertThat(timersPending).isEqualTo("2 after 0");
    }

    @Test
    void aLoggedErrorStopsTheScriptOnRequestInBothDirections() {
        debug("""
                from "dagor.debug" import logerr
                logerr("unasked") // @first
                print("on") // @start
                logerr("no texture") // @second
                """);
        await(session.setThrowFilters(Set.of(ThrowFilter.LOGERR)));

        assertThat(resumeTo("second").reason()).isEqualTo(Stop.Reason.LOGGED_ERROR);
        assertThat(stop.description()).isEqualTo("no texture");
        assertThat(back(ReverseStep.CONTINUE, "first").description()).isEqualTo("unasked");

        resumeTo("second");
        resumeToExit(1);
    }

    @Test
    void anErrorThatTheMainLoopLogsStopsWithoutAScriptFrame() {
        script("""
                let bus = require("eventbus")
                bus.subscribe("e", function bad(_) { throw "oops" })
                bus.send("e")
                """);
        await(session.setThrowFilters(Set.of(ThrowFilter.LOGERR)));
        start();

        assertThat(expectStop().description()).startsWith("Subscriber bad call failed");
        assertThat(peek("1 + 1")).isEqualTo("2");
        await(session.step(Step.OVER));
        expectExit(1);
    }

    @Test
    void onlyTheScriptCanExitAndItsRunCanBeGoneBackInto() {
        await(session.keepFinishedRuns());
        debug("""
                from "dagor.system" import exit
                print("on") // @start
                exit(4)
                """);
        assertThat(refusal(session.evaluate("exit(1)", Session.CURRENT_FRAME))).contains("only a script");

        resumeToExit(4);
        breakAt("start");

        back(ReverseStep.CONTINUE, "start");
        await(session.resume());
        assertThat(nextEvent()).isEqualTo(new Exit(4, SessionListener.Ending.REPLAYED));
    }

    @Test
    void thePromptHasTheEnginesModules() {
        evaluate("let bus = require(\"eventbus\")");
        evaluate("bus.subscribe(\"e\", @(v) print(v)); bus.send(\"e\", \"heard\")");

        assertThat(output.toString()).isEqualTo("heard");
    }
}
