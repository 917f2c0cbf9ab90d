package nuthatch.debugger.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import nuthatch.debugger.session.CellInfo;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.FrameSlots;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Step;
import org.junit.jupiter.api.Test;

class LookingTest extends SessionFixture {
    @Test
    void valuesReadAsTheyWouldBeWritten() {
        debug("""
                let text = "é\\t\\"q\\"" + (255).tochar() + (0).tochar()
                let reals = [1.0, 0.1, 16777216.0, 1e20]
                let keys = { word = null, [1] = true, ["1"] = [1], ["two words"] = {} }
                let unit = class { hp = 3; function _tostring() { println("ran") } }()
                function add(a, ...) {}
                let many = array(500, 1000)
                println() // @start
                """);
        assertThat(listing(locals()))
                .startsWith(
                        "text = \"é\\t\\\"q\\\"\\xff\\x00\"",
                        "reals = [1.0, 0.1, 16777216.0, 1e+20]",
                        "keys = { word = null, [1] = true, [\"1\"] = […], [\"two words\"] = {} }",
                        "unit = instance { hp = 3 }",
                        "add = function add(a, ...)");
        assertThat(local("many").value()).endsWith("1000, … 483 more]");
        assertThat(output).isEmpty();
    }

    @Test
    void childrenComeAPageAtATime() {
        debug("""
                let squares = {}
                for (local i = 0; i < 1000; i++) squares[i] <- i * i
                for (local i = 0; i < 1000; i += 2) squares.rawdelete(i)
                let big = array(1000000, 7)
                println() // @start
                """);
        ListPage<DebugVariable> slots = await(session.children(local("squares").id(), 498, 10));
        assertThat(slots.total()).isEqualTo(500);
        assertThat(slots.items()).extracting(DebugVariable::name).containsExactly("[997]", "[999]");
        assertThat(await(session.children(local("big").id(), 999_999, 5)).items())
                .extracting(DebugVariable::name, DebugVariable::value)
                .containsExactly(tuple("[999999]", "7"));
    }

    @Test
    void aFreeVariableIsOpenOrClosedAndKnowsWhoSharesIt() {
        debug("""
                local total = 0
                function make() {
                  local count = 0
                  function add() {
                    total += ++count // @start
                  }
                  function read() { return count }
                  return { add, read }
                }
                let first = make(), second = make()
                first.add()
                """);
        assertThat(free("count").cell().state()).isEqualTo(new CellInfo.Closed());
        List<DebugVariable> sharers =
                await(session.sharers(free("count").id(), 0, ALL)).items();
        assertThat(sharers).extracting(DebugVariable::name).containsExactly("add", "read");
        assertThat(descend(sharers.get(1), "count").cell())
                .isEqualTo(free("count").cell());
        assertThat(sharers.get(1).identity())
                .isEqualTo(await(session.peek("first.read", 0)).identity());

        CellInfo.Open open = (CellInfo.Open) free("total").cell().state();
        assertThat(open.frame()).isEqualTo(frames().get(1));
        assertThat(await(session.slots(open.frame().id()))
                        .slots()
                        .get(open.index() - 1)
                        .variable())
                .extracting(DebugVariable::name, DebugVariable::cell)
                .containsExactly("total", free("total").cell());
    }

    @Test
    void theVmStackMarksWhatAStepHasChanged() {
        debug("""
                function work(kept) {
                  local grown = 1
                  grown += kept // @start
                  let fresh = "new" // @second
                  return fresh // @third
                }
                work(2)
                """);
        step(Step.OVER, "second");
        List<FrameSlots> stack = await(session.stack(stop.threadId(), 0, ALL)).items();
        assertThat(stack).extracting(frame -> frame.frame().name()).containsExactly("work", "__main__", "(host)");
        assertThat(stack.get(0).slots())
                .extracting(
                        FrameSlots.Slot::index,
                        FrameSlots.Slot::fromTop,
                        slot -> slot.variable().name(),
                        slot -> slot.variable().type(),
                        FrameSlots.Slot::changed)
                .containsExactly(
                        tuple(1, -3, "this", "null", false),
                        tuple(2, -2, "kept", "integer", false),
                        tuple(3, -1, "grown", "integer", true));
        assertThat(stack.get(1).slots()).noneMatch(FrameSlots.Slot::changed);
        step(Step.OVER, "third");
        assertThat(await(session.slots(stop.frame().id())).slots())
                .extracting(FrameSlots.Slot::changed)
                .containsExactly(false, false, false, true);
    }

    @Test
    void suspendedThreadsAndGeneratorsCanBeInspectedAndEdited() {
        debug("""
                function worker(job) { suspend(); println(job) }
                function counter() { local n = 5; yield; println(n) }
                let thread = newthread(worker), numbers = counter()
                thread.call("dig")
                resume numbers
                thread.wakeup() // @start
                resume numbers
                """);
        List<ScriptThread> threads = await(session.threads());
        assertThat(threads)
                .extracting(ScriptThread::kind, ScriptThread::name, ScriptThread::suspended)
                .containsExactly(
                        tuple(ScriptThread.Kind.MAIN, "main", false),
                        tuple(ScriptThread.Kind.THREAD, "worker", true),
                        tuple(ScriptThread.Kind.GENERATOR, "counter", true));
        StackFrame worker =
                await(session.frames(threads.get(1).id(), 0, ALL)).items().get(0);
        StackFrame counter =
                await(session.frames(threads.get(2).id(), 0, ALL)).items().get(0);
        await(session.evaluate("job += \"!\"", worker.id()));
        await(session.evaluate("n *= 2", counter.id()));
        resumeToExit(0);
        assertThat(output).hasToString("dig!\n10\n");
    }

    @Test
    void globalsAreConstantsAndTheRootTable() {
        debug("""
                const LIMIT = 3
                global enum Side { LEFT }
                ::score <- 1
                println(::score) // @start
                """);
        DebugVariable globals = await(session.scopes(stop.frame().id())).globals();
        assertThat(listing(globals)).containsSubsequence("LIMIT = 3", "Side = { LEFT = 0 }", "score = 1");
        await(session.assign(descend(globals, "score").id(), "LIMIT * 3", Session.CURRENT_FRAME));
        resumeToExit(0);
        assertThat(output).hasToString("9\n");
    }

    @Test
    void idsOfAnEarlierStopAreRefused() {
        debug("""
                let a = [1]
                println() // @start
                println() // @next
                """);
        int variable = local("a").id();
        int frame = stop.frame().id();
        step(Step.OVER, "next");
        local("a");
        assertThat(refusal(session.children(variable, 0, 1))).contains("no variable");
        assertThat(refusal(session.scopes(frame))).contains("no frame");
    }
}
