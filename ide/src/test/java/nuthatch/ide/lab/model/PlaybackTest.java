package nuthatch.ide.lab.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.session.Step;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.ManualTasks;
import nuthatch.ide.model.workspace.ScriptedUser;
import nuthatch.vm.analysis.text.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PlaybackTest {
    private static final String PROGRAM = """
            static void two(HSQUIRRELVM v) {
              sq_pushinteger(v, 1);
              sq_pushinteger(v, 2);
            }
            sq_pushnull(v);
            two(v);
            // nothing runs here
            sq_pop(v, 2);
            sq_pop(v, 1);
            """;

    private final ManualTasks tasks = new ManualTasks();
    private final ScriptedUser user = new ScriptedUser();
    private final ScriptDebugger scripts = new ScriptDebugger(tasks, user, user);
    private final Playback playback = new Playback(scripts, tasks);

    @AfterEach
    void close() {
        playback.stop();
        scripts.close();
    }

    private void load(String code) {
        playback.load(new Document(new Origin.Untitled("host.cpp"), Text.of(code)));
    }

    private void expectLine(int line) {
        tasks.until(
                () -> assertThat(playback.picture().getValue().place().line()).isEqualTo(line));
    }

    @Test
    void loadingRunsNothing() {
        load(PROGRAM);
        tasks.settle();

        assertThat(playback.assumptions().getValue()).isNotEmpty();
        assertThat(scripts.debugger().state().getValue()).isEqualTo(DebugModel.State.IDLE);
    }

    @Test
    void quickStepsAreAllTakenAndGoingBackRetracesThem() {
        load(PROGRAM);
        IntStream.range(0, 3).forEach(press -> playback.step(Step.OVER));
        expectLine(8);

        playback.back();
        expectLine(6);
        playback.step(Step.INTO);
        expectLine(2);
    }

    @Test
    void aBreakpointOnACommentStopsAtTheNextCode() {
        load(PROGRAM);
        playback.setBreakpoints(Set.of(6));
        playback.resume();

        expectLine(8);
    }

    @Test
    void playingShowsEveryStepAndStopsAtTheEnd() {
        List<Integer> steps = new ArrayList<>();
        playback.picture().map(Picture::step).subscribe((before, now) -> steps.add(now));
        load(PROGRAM);
        playback.play();

        tasks.until(() -> assertThat(steps)
                .containsExactlyElementsOf(
                        IntStream.range(0, playback.summary().getValue().steps())
                                .boxed()
                                .toList()));
        assertThat(playback.playing().getValue()).isFalse();
    }

    @Test
    void seekingGoesToACallInsideAFunction() {
        load(PROGRAM);
        playback.seek(2);

        expectLine(3);
        assertThat(playback.picture().getValue().next()).isEqualTo("sq_pushinteger");
    }

    @Test
    void aPastedFunctionIsSteppedThroughEachOfItsCallsAndNoMadeUpThrowStopsIt() {
        load("""
                void f(HSQUIRRELVM v, HSQOBJECT callback) {
                  sq_pushobject(v, callback);
                  sq_pushnull(v);
                  if (SQ_FAILED(sq_call(v, 1, SQFalse, SQTrue))) return;
                  sq_poptop(v);
                }""");
        IntStream.range(0, 7).forEach(press -> playback.step(Step.OVER));
        tasks.until(() -> assertThat(playback.picture().getValue().step()).isEqualTo(6));
        expectLine(3);
        playback.resume();
        tasks.until(() -> assertThat(playback.picture().getValue().moment()).isEqualTo(Picture.Moment.END));
        assertThat(playback.picture().getValue().mistakes()).hasSize(1);
    }

    @Test
    void anEndlessLoopCanBeLeft() {
        load("sq_pushnull(v);\nwhile (true)\n  sq_gettop(v);\n");
        playback.resume();
        tasks.until(() -> assertThat(playback.running().getValue()).isTrue());

        playback.goTo(1);

        expectLine(2);
        assertThat(playback.running().getValue()).isFalse();
    }

    @Test
    void aTextThatDoesNotCompileSaysWhereAndDoesNotPlay() {
        load("int a = 1;\nint b = ;");
        playback.play();
        tasks.settle();

        assertThat(playback.problem().getValue().place().line()).isEqualTo(2);
        assertThat(playback.playing().getValue()).isFalse();
    }
}
