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
    private final LabModel model = new LabModel(scripts, tasks);
    private final Playback playback = model.playback;

    @AfterEach
    void close() {
        playback.stop();
        scripts.close();
    }

    private void load(String code) {
        model.load(new Document(new Origin.Untitled("host.cpp"), Text.of(code)), true);
    }

    private void expectLine(int line) {
        tasks.until(
                () -> assertThat(playback.picture().getValue().place().line()).isEqualTo(line));
    }

    @Test
    void loadingRunsNothing() {
        load(PROGRAM);
        tasks.settle();

        assertThat(model.checked().getValue().assumptions()).isNotEmpty();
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
        playback.setBreakpoints(Set.of(new RunDriver.Breakpoint("", 7)));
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
                        IntStream.range(0, playback.extent().getValue().steps())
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
    void aPastedFunctionIsSteppedAlongThePathToItsFindingAndNeverRun() {
        load("""
                void f(HSQUIRRELVM v, HSQOBJECT callback) {
                  sq_pushobject(v, callback);
                  sq_pushnull(v);
                  if (SQ_FAILED(sq_call(v, 1, SQFalse, SQTrue))) return;
                  sq_poptop(v);
                }""");
        playback.setBreakpoints(Set.of(new RunDriver.Breakpoint("", 3)));
        playback.resume();
        expectLine(3);
        playback.back();
        expectLine(2);
        playback.step(Step.OUT);
        expectLine(4);

        assertThat(playback.picture().getValue().moment()).isEqualTo(Picture.Moment.END);
        assertThat(model.checked().getValue().problem()).isNull();
        assertThat(scripts.debugger().state().getValue()).isEqualTo(DebugModel.State.IDLE);
    }

    @Test
    void anEarlierFailureDropsTheLaterOnesWhoseStepsItRenumbers() {
        load("""
                sq_newarray(v, 0);
                for (int n = 0; n < 3; n++) {
                  sq_pushinteger(v, n);
                  if (SQ_FAILED(sq_arrayappend(v, -2)))
                    sq_pop(v, 1);
                }""");
        playback.seek(3);
        expectLine(4);
        int first = playback.picture().getValue().step();
        playback.setBreakpoints(Set.of(new RunDriver.Breakpoint("", 4)));
        playback.resume();
        tasks.until(() -> assertThat(playback.picture().getValue().step()).isGreaterThan(first));
        model.failNextCall();
        expectLine(5);

        playback.goTo(first);
        expectLine(4);
        model.failNextCall();
        expectLine(5);

        assertThat(model.failures()).containsExactly(new Subject.FailedCall(first, "sq_arrayappend", 4));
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

        assertThat(model.checked().getValue().problem().place().line()).isEqualTo(2);
        assertThat(playback.playing().getValue()).isFalse();
    }
}
