package nuthatch.debugger.attach.dagor;

import static nuthatch.debugger.attach.dagor.MockDagorGame.MockStop.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import nuthatch.debugger.attach.dagor.MockDagorGame.MockStop;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.BreakpointStatus.State;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener.Ending;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DagorSessionTest extends DagorFixture {
    private static MockStop withN(int line, int n) {
        return at(line, 1).with("[n] " + n + "\n[this] NULL\n", "return { n = " + n + " }");
    }

    @Test
    void listingReadsOnlyTheIndexPage() {
        assertThat(DagorGame.on(DagorGame.LOOPBACK, List.of(game.port())))
                .containsExactly(
                        new DagorGame(DagorGame.LOOPBACK, game.port(), "game", "moon.exe"),
                        new DagorGame(DagorGame.LOOPBACK, game.port(), "overlay_ui", "moon.exe"));
        assertThat(next(game.requests)).isEqualTo("/");
        assertThat(game.requests).isEmpty();
    }

    @Test
    void aVmIsFoundOnlyIfOneGameHasIt() throws IOException {
        try (MockDagorGame other = new MockDagorGame()) {
            assertThat(DagorGame.only("game", DagorGame.LOOPBACK, List.of(other.port()))
                            .port())
                    .isEqualTo(other.port());
            assertThatThrownBy(() -> DagorGame.only("game", DagorGame.LOOPBACK, List.of(game.port(), other.port())))
                    .hasMessageContainingAll("`port`", ":" + game.port(), ":" + other.port());
        }
    }

    @Test
    void aMalformedAddressIsRefused() {
        assertThatThrownBy(() -> new DagorGame("127.0.0.1/x", game.port(), "game", ""))
                .hasMessageContaining("host");
        assertThatThrownBy(() -> new DagorGame(DagorGame.LOOPBACK, 65536, "game", ""))
                .hasMessageContaining("port");
        assertThatThrownBy(() -> new DagorGame(DagorGame.LOOPBACK, game.port(), "game?file", ""))
                .hasMessageContaining("VM");
    }

    @ParameterizedTest
    @CsvSource({"darg, no such VM", "moved, status 302"})
    void anotherAnswerEndsTheSession(String vm, String why) {
        session = sessionOn(vm);
        session.start();
        assertThat(await(ending)).isEqualTo(Ending.DETACHED);
        assertThat(said).singleElement().asString().contains(why);
    }

    @Test
    void aGameThatAnotherDebuggerHasPausedIsLeftAlone() {
        game.stop = at(2, 1);
        game.breakpoints.add("theirs.nut:2");
        session.start();
        await(ending);
        assertThat(said).singleElement().asString().startsWith("Another debugger");
        assertThat(game.breakpoints).containsExactly("theirs.nut:2");
        assertThat(game.resumes).isEmpty();
    }

    @Test
    void breakpointsMoveToCodeOnceTheirFileIsLoaded() {
        game.sources = "";
        session.start();
        assertThat(breakAt(line(4), line(7)))
                .extracting(BreakpointStatus::state)
                .containsOnly(State.PENDING);
        assertThat(game.breakpoints).contains("main.nut:4");

        game.sources = "%lib/a.nut%%lib/b.nut%main.nut";
        assertThat(List.of(next(changes), next(changes)))
                .extracting(BreakpointStatus::state, BreakpointStatus::line)
                .containsExactly(tuple(State.BOUND, 5), tuple(State.FAILED, 7));
        breakAt(line(4));
        assertThat(game.breakpoints).containsExactly("main.nut:5");
    }

    @Test
    void aBreakpointThatCannotWorkSaysSo() {
        session.start();
        assertThat(breakAt(new BreakpointSpec.Line(2, new Trigger("n++", "", "")))
                        .get(0)
                        .message())
                .contains("would change the game");
        assertThat(await(session.setFunctionBreakpoints(List.of(new BreakpointSpec.Function("f", Trigger.ALWAYS)))))
                .extracting(BreakpointStatus::state)
                .containsExactly(State.FAILED);
        assertThat(game.breakpoints).isEmpty();
    }

    @Test
    void conditionsHitCountsAndLogPointsAreDecidedHere() {
        breakAt(
                new BreakpointSpec.Line(2, new Trigger("n % 2", "2", "")),
                new BreakpointSpec.Line(3, new Trigger("", "", "n is {n}, {n.x.y}")));
        game.queue(withN(2, 1), withN(2, 1).inMidLine(), withN(3, 1), withN(2, 2), withN(2, 3));
        session.start();
        assertThat(nextStop().reason()).isEqualTo(Stop.Reason.BREAKPOINT);
        assertThat(await(session.peek("n", Session.CURRENT_FRAME)).value()).isEqualTo("3");
        assertThat(said).last().asString().startsWith("n is 1, <the index 'x'");
    }

    @Test
    void aConditionThatFailsStops() {
        breakAt(new BreakpointSpec.Line(2, new Trigger("n.x", "", "")));
        game.queue(withN(2, 1));
        session.start();
        assertThat(nextStop().description()).startsWith("The condition has failed: the index 'x'");
    }

    @Test
    void aStepOutlivesStopsThatAreNotTheUsers() {
        pauseAt(at(2, 1));
        breakAt(line(2), new BreakpointSpec.Line(5, new Trigger("false", "", "")));
        await(session.setThrowFilters(Set.of()));
        game.queue(at(5, 2), at(6, 3).throwing("caught"), at(6, 2), at(2, 1).inMidLine(), at(3, 1));
        await(session.step(Step.OVER));
        Stop stop = nextStop();
        assertThat(stop.reason()).isEqualTo(Stop.Reason.STEP);
        assertThat(stop.frame().line()).isEqualTo(3);
        assertThat(game.resumes).containsExactly("step_over", "step_out", "step_into", "step_out", "step_over");
    }

    @Test
    void theLineToRunToIsForgottenThere() {
        pauseAt(at(2, 1));
        game.queue(at(5, 1));
        await(session.runTo(script, 4));
        assertThat(nextStop().reason()).isEqualTo(Stop.Reason.STEP);
        assertThat(game.breakpoints).containsExactly("main.nut:2");
    }

    @Test
    void itPausesAndStopsAtAThrow() {
        session.start();
        await(session.pause());
        game.queue(at(3, 1), at(5, 1).throwing("100% wrong"));
        assertThat(nextStop().reason()).isEqualTo(Stop.Reason.PAUSE);
        await(session.resume());
        Stop stop = nextStop();
        assertThat(stop.reason()).isEqualTo(Stop.Reason.UNCAUGHT_THROW);
        assertThat(stop.description()).isEqualTo("100% wrong");
    }

    @Test
    void framesMayBeNativeOrMounted() {
        pauseAt(new MockStop(
                "1%main.nut%2", "(main.nut:1)%main.nut%2%map%NATIVE%-1%each%%std/lib.nut%70", false, "", ""));
        assertThat(await(session.frames(Session.CURRENT_THREAD, 0, 9)).items())
                .extracting(
                        StackFrame::name,
                        frame -> frame.source() == null ? null : frame.source().name(),
                        StackFrame::line)
                .containsExactly(
                        tuple("(main.nut:1)", "main.nut", 2), tuple("map", null, 0), tuple("each", "%std/lib.nut", 70));
    }

    @Test
    void aPauseIsKeptAliveAndDetachingLeavesItCleanly() {
        pauseAt(at(2, 1));
        game.requests.clear();
        awaitRequest("state");
        session.stop();
        assertThat(await(ending)).isEqualTo(Ending.DETACHED);
        assertThat(game.resumes).containsExactly("run");
        assertThat(game.breakpoints).isEmpty();
        assertThat(game.attached).isFalse();
    }

    @Test
    void itAttachesOnlyWhileTheGameHasTheVm() {
        game.hasVm = false;
        session.start();
        awaitRequest("disasm");
        game.hasVm = true;
        awaitRequest("attach");
        game.hasVm = false;
        session.stop();
        await(ending);
        assertThat(game.faults).isEmpty();
    }

    @Test
    void aGameThatGoesAwayEndsTheSession() throws IOException {
        pauseAt(at(2, 1));
        game.close();
        assertThat(await(ending)).isEqualTo(Ending.DETACHED);
        assertThat(said).last().asString().startsWith("There is no link");
        assertThat(refusal(session.resume())).isEqualTo("the script is not paused");
    }
}
