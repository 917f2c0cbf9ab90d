package nuthatch.debugger.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.BreakpointStatus.State;
import nuthatch.debugger.session.Bytecode;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.LineTrail;
import nuthatch.debugger.session.SessionListener.Ending;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.Test;

class AgentStoppingTest extends AttachedFixture {
    private static final String GAME = """
            let world = { hp = 10, over = false }
            function hit(damage) {
              let left = world.hp - damage // @hit
              return left // @left
            }
            return function update(frame) {
              if (world.over) throw null // @start
              world.hp = hit(0) // @call
              println($"frame {frame}") // @print
            }
            """;

    @Test
    void aHostThatNeverPollsStopsInCodeThatItHadLoadedBefore() throws IOException {
        debug(GAME);
        assertThat(stop.reason()).isEqualTo(Reason.BREAKPOINT);
        assertThat(stop.frame().source().path()).isEqualTo(file().path().toRealPath());
        String frame = local("frame").value();

        step(Step.OVER, "call");
        step(Step.INTO, "hit");
        assertThat(await(session.frames(stop.threadId(), 0, ALL)).items())
                .extracting(StackFrame::name, StackFrame::line)
                .containsExactly(tuple("hit", line("hit")), tuple("update", line("call")));
        step(Step.OUT, "call");
        assertThat(local("(returned)").value()).isEqualTo("10");
        step(Step.OVER, "print");
        step(Step.OVER, "start");

        assertThat(console).endsWith("frame " + frame + "\n");
        assertThat(printed).endsWith("frame " + frame + "\n");
        assertThat(vm.getPrintFunction()).isNotNull();
        assertThat(await(session.trail()))
                .extracting(LineTrail.Visit::line, LineTrail.Visit::depth)
                .startsWith(
                        tuple(line("start"), 1),
                        tuple(line("print"), 1),
                        tuple(line("left"), 2),
                        tuple(line("hit"), 2),
                        tuple(line("call"), 1));
    }

    @Test
    void theTrailOfHotCodeHasEveryLineOnceAndNoneOfAnEvaluation() throws IOException {
        debug("""
                function twice(x) {
                  return x * 2 // @twice
                }
                return function(_) {
                  local sum = 0 // @start
                  for (local i = 0; i < 20000; i++)
                    sum += twice(i) // @add
                  sum++ // @first
                  return sum // @last
                }
                """);
        breakAt("first", Trigger.ALWAYS);
        resumeTo("first");
        assertThat(evaluate("twice(4)")).isEqualTo("8");
        step(Step.OVER, "last");

        List<Integer> lines =
                await(session.trail()).stream().map(LineTrail.Visit::line).toList();
        int loop = line("add") - 1;
        assertThat(lines).hasSize(4096).startsWith(line("last"), line("first"), loop, line("twice"), line("add"), loop);
        assertThat(lines.subList(5, 4096)).isEqualTo(lines.subList(2, 4093));
    }

    @Test
    void anEndlessLoopCanBeAttachedToAndPaused() throws Exception {
        CountDownLatch looping = new CountDownLatch(1);
        define("begin", v -> {
            looping.countDown();
            return 0;
        });
        startGame("return function(_) {\nlocal on = true\nbegin()\nwhile (on) {} // @loop\n}");
        game = onHost(() -> callResult(0));
        looping.await();

        session.start();
        await(session.pause());

        assertThat(expectStop("loop").reason()).isEqualTo(Reason.PAUSE);
        evaluate("on = false");
        await(session.resume());
        await(game);
    }

    @Test
    void aHostThatIsToldToWaitStopsAtItsFirstLine() throws IOException {
        save("println(1) // @first\n");
        game = onHost(() -> {
            listen("NUTHATCH_WAIT", "1");
            load("GAME.nut", "println(1)");
        });

        attachAtStart("first");

        assertThat(printed).isEmpty();
    }

    @Test
    void conditionsHitCountsAndLogPointsAreTestedInTheHost() throws IOException {
        debug(GAME);
        long first = Long.parseLong(local("frame").value());
        await(session.setLineBreakpoints(
                file(),
                List.of(
                        new BreakpointSpec.Line(line("hit"), new Trigger("", "", "é {world} {nobody}")),
                        new BreakpointSpec.Line(line("print"), new Trigger("frame > " + first, "%3", "")))));

        resumeTo("print");
        assertThat(local("frame").value()).isEqualTo("" + (first + 3));
        assertThat(console).containsPattern("é \\{ .*hp = 10.* } <.*nobody.*>");

        breakAt("call", new Trigger("frame.missing", "", ""));
        assertThat(resumeTo("call").description()).startsWith("The condition `frame.missing` has failed");

        await(session.setFunctionBreakpoints(List.of(new BreakpointSpec.Function("hit", Trigger.ALWAYS))));
        assertThat(resumeTo("hit").reason()).isEqualTo(Reason.FUNCTION_BREAKPOINT);
    }

    @Test
    void aBreakpointMovesWithATextThatTheHostReloads() throws IOException {
        String before = "return function(_) {\nthrow 1 // @throw\n}";
        String after = "local a = 1\na++\na++ // @new\n";
        startGame(before);
        attachAndCallOnce();
        Source running = expectStop("throw").frame().source().source();
        save(after);
        int id = await(session.setLineBreakpoints(
                        file(),
                        running,
                        new Source("game.nut", after),
                        List.of(new BreakpointSpec.Line(line("new"), Trigger.ALWAYS))))
                .get(0)
                .id();
        await(session.resume());
        await(game);

        game = onHost(() -> load("game.nut", after));

        assertThat(expectStop("new").breakpoints()).containsExactly(id);
        assertThat(stop.frame().source().outdated()).isFalse();
        assertThat(local("a").value()).isEqualTo("2");
    }

    @Test
    void throwsStopAsTheFiltersSay() throws IOException {
        debug("""
                return function(frame) {
                  try { throw "soft" } catch (_) {} // @start
                  if (frame == 0) throw { code = 7 } // @hard
                }
                """);
        await(session.setThrowFilters(Set.of(ThrowFilter.UNCAUGHT, ThrowFilter.CAUGHT)));

        assertThat(resumeTo("start").reason()).isEqualTo(Reason.CAUGHT_THROW);
        assertThat(stop.description()).isEqualTo("soft");
        evaluate("frame = 0");
        assertThat(resumeTo("hard").reason()).isEqualTo(Reason.UNCAUGHT_THROW);
        assertThat(child(stop.thrown(), "code").value()).isEqualTo("7");
        await(session.resume());
        await(game);
    }

    @Test
    void aDataBreakpointStopsJustAfterTheWrite() throws IOException {
        debug(GAME.replace("hit(0)", "hit(1)"));
        DebugVariable hp = child(free("world"), "hp");
        long before = Long.parseLong(hp.value());
        int id = watch(hp);

        assertThat(resumeTo("call").reason()).isEqualTo(Reason.DATA_BREAKPOINT);
        assertThat(stop.breakpoints()).containsExactly(id);
        assertThat(stop.description()).isEqualTo("hp: " + before + " → " + (before - 1));
        assertThat(await(session.trail()))
                .extracting(LineTrail.Visit::line)
                .startsWith(line("call"), line("left"), line("hit"), line("call"));
    }

    @Test
    void aWriteOfTheHostsShowsAsTheOldValueOfTheNext() throws IOException {
        startGame("::hp <- 1\nreturn function(frame) {\nif (frame > 0) throw 1 // @throw\n::hp = 3 // @write\n}");
        attachAndCallOnce();
        expectStop("throw");
        watch(child(await(session.scopes(stop.frame().id())).globals(), "hp"));
        await(session.resume());
        await(game);

        game = onHost(() -> {
            vm.pushRootTable();
            vm.pushString("hp");
            vm.pushInteger(2);
            assertThat(vm.set(-3)).isTrue();
            callResult(0);
        });

        assertThat(expectStop("write").description()).isEqualTo("hp: 2 → 3");
    }

    /** The exception drops the frames without unwinding them. */
    @Test
    void aJavaExceptionEndsTheStepAndTheLocalsOfItsFrames() throws IOException {
        define("crash", v -> {
            throw new IllegalStateException("crash");
        });
        debug("""
                local armed = false
                return function(frame) {
                  if (armed) crash() // @start
                }
                """);
        evaluate("armed = true");
        int id = watch(local("frame"));
        await(session.step(Step.OUT));
        assertThatThrownBy(() -> await(game)).hasRootCauseMessage("crash");

        game = onHost(() -> callResult(0));

        expectStop("start");
        assertThat(statuses.get(id))
                .extracting(BreakpointStatus::state, BreakpointStatus::message)
                .containsExactly(State.FAILED, "its variable is gone");
        evaluate("armed = false");
    }

    @Test
    void bytecodeIsListedAndSteppedThrough() throws IOException {
        debug("return function(frame) {\nlet word = \"é\" // @start\nreturn word + frame // @sum\n}");
        Bytecode code = await(session.bytecode(stop.frame().id()));
        int position = stop.frame().position();

        assertThat(code.function()).isEqualTo(stop.frame().function()).isNotZero();
        assertThat(code.operations().get(position).text()).contains("é");
        step(Step.OVER_INSTRUCTION, "sum");
        assertThat(stop.frame().position()).isEqualTo(position + 1);
    }

    @Test
    void aDetachLeavesTheGameRunningWithoutProbesAndAnotherDebuggerCanCome() throws Exception {
        debug(GAME);
        watch(child(free("world"), "hp"));
        breakAt("hit", Trigger.ALWAYS);
        evaluate("let kept = 1");
        session.close();
        assertThat(nextEvent()).isEqualTo(Ending.DETACHED);

        newSession();
        breakAt("print", Trigger.ALWAYS);
        session.start();
        expectStop("print");
        assertThat(refusal(() -> evaluate("kept"))).contains("kept");
        assertThat(probes()).isPositive();
        evaluate("world.over = true");
        session.close();

        await(game);
        assertThat(probes()).isZero();
    }

    /** No public method shows them, since nothing may depend on them. */
    private long probes() throws ReflectiveOperationException {
        Field ops = Prototype.class.getDeclaredField("ops");
        ops.setAccessible(true);
        long count = 0;
        for (Prototype function : vm.fiber().vm().debugging().functions()) {
            count += Arrays.stream((Object[]) ops.get(function))
                    .filter(op -> Set.of("Probe", "InstrumentedOp")
                            .contains(op.getClass().getSimpleName()))
                    .count();
        }
        return count;
    }

    @Test
    void theHostsCallbackRunsInAPauseAndMayCloseTheAgent() throws IOException {
        startGame("return function(_) {\nthrow 1 // @throw\n}");
        CompletableFuture<Void> windowClosed = new CompletableFuture<>();
        agent.whilePaused(() -> {
            agent.poll();
            if (windowClosed.isDone()) {
                agent.close();
            }
        });
        attachAndCallOnce();
        expectStop("throw");

        windowClosed.complete(null);

        await(game);
        assertThat(nextEvent()).isEqualTo(Ending.DETACHED);
        assertThat(agents()).isEmptyDirectory();
        assertThat(vm.fiber().vm().debugging().isAttached()).isFalse();
    }
}
