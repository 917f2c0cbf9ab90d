package nuthatch.debugger.attach;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.ThrowFilter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A game on the real VM behaves with the agent as it does without, whatever the debugger does. */
class RealGameTest extends RealGameFixture {
    private static final String LOOP = """
            ::loop <- function(n) {
              while (n > 0) n--
              return n
            }
            println(::loop(3))
            """;

    @ParameterizedTest
    @ValueSource(strings = {"paused", "stepping", "evaluating"})
    void aDebuggerThatVanishesLeavesNothingBehind(String state) throws Exception {
        for (int attached = 0; attached < 2; attached++) {
            runTo(2, LOOP);
            breakAt(Trigger.ALWAYS, 2, 3);
            stopAt(ThrowFilter.CAUGHT);
            if (state.equals("stepping")) {
                breakAt(Trigger.ALWAYS);
                assertThat(evaluate("n = 300000")).isEqualTo("300000");
                answer(session.step(Step.OUT, stop.threadId()));
            } else if (state.equals("evaluating")) {
                var unused = session.evaluate("::markDone(); while (true) {}", Session.CURRENT_FRAME);
                assertThat(output()).isEmpty();
            }
            vanish();
            assertThat(output()).isEqualTo("0\n");
            assertThat(command("detached")).isEqualTo(UNTOUCHED);
        }
        assertThat(run("println(::wasHeld(), ::loop(2))")).isEqualTo("1 0\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CAUGHT_THROW   | try { fail() } catch (e) { println("caught") }
            CAUGHT_THROW   | try { [1].each(@(_) fail()) } catch (e) { println("caught") }
            CAUGHT_THROW   | try { fail() } catch (Other e) {} catch (Fault e) { println("caught") }
            UNCAUGHT_THROW | try { fail() } catch (Other e) {}
            UNCAUGHT_THROW | [1].each(@(_) [1].each(@(_) fail()))
            UNCAUGHT_THROW | ::runModule(@() ::runModule(fail))
            UNCAUGHT_THROW | while (true) fail()
            UNCAUGHT_THROW | newthread(fail).call()
            UNCAUGHT_THROW | -(class { function _unm() { try { fail() } catch (Other e) {} } })()
            CAUGHT_THROW   | (function() { try { fail() } catch (Other e) {} }).pcall(null)
            """)
    void aThrowStopsOnceAndTheHandlerRunsAsWithoutADebugger(Stop.Reason reason, String code) throws Exception {
        script("""
                let Fault = class {}, Other = class {}
                function fail() { throw Fault() }
                ::seterrorhandler(function(_) {
                  for (local level = 2; ::getstackinfos(level); level++)
                    println(::getstackinfos(level).func, ::getstackinfos(level).line)
                });
                """ + code);
        String expected = run();
        attach();
        stopAt(ThrowFilter.CAUGHT, ThrowFilter.UNCAUGHT);
        for (int frame = 0; frame < 2; frame++) {
            launch();
            assertThat(nextStop()).isEqualTo(2);
            assertThat(stop.reason()).isEqualTo(reason);
            assertThat(finish()).isEqualTo(expected);
        }
    }

    @Test
    void theCachesOfCodeThatHasRunAreNotTakenForInstructions() throws Exception {
        assertThat(run("""
                ::readers <- []
                for (local n = 0; n < 3000; n++) {
                  let read = compilestring($"return @(t) t.field{n} + t.field{n}").call(null)
                  read({ [$"field{n}"] = n })
                  ::readers.append(read)
                }
                """)).isEmpty();

        attach();

        assertThat(run("println(::readers[7]({ field7 = 2 }))")).isEqualTo("4\n");
    }

    @Test
    void aStackOverflowIsAnErrorWithAndWithoutADebugger() throws Exception {
        script("""
                function deep() { return 1 + deep() }
                try { deep() } catch (e) { println(e) }
                try { -(class { function _unm() { return deep() } })() } catch (e) { println(e.slice(0, 14)) }
                deep()
                """);
        String expected = "stack overflow, cannot resize stack\nstack overflow\n";
        assertThat(run()).isEqualTo(expected);
        attach();
        launch();
        assertThat(nextStop()).isEqualTo(1);
        assertThat(stop.description()).contains("stack overflow");
        assertThat(finish()).isEqualTo(expected);
    }

    @Test
    void aSnapshotLeavesTheHandlersDumpAsItIs() throws Exception {
        script("function fail(hp) {\n  throw \"no\"\n}\nfail(7)\nprint(1)");
        String dump = run();
        assertThat(dump).contains("fail", "main.nut:2", "[hp] 7").doesNotContain("NATIVE");
        assertThat(folder.resolve("snapshots").toFile().list()).hasSize(1);
        attach();
        stopAt();
        assertThat(run()).isEqualTo(dump);
    }

    @Test
    void aThrowInAModuleLeavesOneSnapshot() throws Exception {
        run("function inner() { throw 1 }\nfunction outer() { ::runModule(inner) }\n::runModule(outer)");
        assertThat(folder.resolve("snapshots").toFile().list()).hasSize(1);
    }

    @Test
    void aSnapshotThatCannotBeWrittenIsReported() throws Exception {
        Path snapshots = Files.createFile(folder.resolve("snapshots"));
        String failure = "nuthatch: cannot write a snapshot to " + snapshots;
        run("::kept <- function() { throw 1 }\n::kept()");
        assertThat(takeErrors()).containsExactly(failure);

        Files.delete(snapshots);
        Files.createDirectory(snapshots);
        for (int number = 0; number < 50; number++) {
            Files.createFile(snapshots.resolve(number + ".nutsnap"));
        }
        run("throw 2");
        assertThat(takeErrors()).containsExactly(failure + ": it holds 50 already");
    }

    @Test
    void anAgentThatCannotWorkSaysWhyAndIsNotListed() throws Exception {
        Path agents = folder.resolve("agents");
        command("twice");
        assertThat(takeErrors())
                .containsExactly("nuthatch: no debugger can attach to second: its VM has an agent already");
        assertThat(Announcement.in(agents)).extracting(Announcement::name).containsExactly("first");

        Path aside = Files.move(agents, folder.resolve("aside"));
        Files.createFile(agents);
        command("other");
        assertThat(takeErrors())
                .containsExactly("nuthatch: no debugger can attach to other: it cannot write in " + agents);

        Files.delete(agents);
        Files.move(aside, agents);
        for (int count = 3; count <= 33; count++) {
            command("other");
        }
        assertThat(takeErrors())
                .containsExactly("nuthatch: no debugger can attach to other: the process has 32 agents already");
        assertThat(Announcement.in(agents)).hasSize(31);
    }

    @Test
    void aMetamethodHasAsMuchOfTheStackAsWithoutADebugger() throws Exception {
        script("""
                function deep(left) { return left == 0 ? 0 : 1 + deep(left - 1) }
                let box = (class { function _add(depth) { return 1 + deep(depth) } })()
                local depth = 0
                try { while (true) depth = box + depth } catch (e) { println(depth) }
                """);
        int without = Integer.parseInt(run().strip());
        attach();
        assertThat(Integer.parseInt(run().strip())).isBetween(without, without + 10);
    }

    @Test
    void stackTracesHaveTheirTrueLinesBesideBreakpoints() throws Exception {
        script("""
                async function task() { throw "no" }
                task()
                local n = 0
                function where() { println(::getstackinfos(2).line) }
                function loop() { while (n++ < 2) where() }
                loop()
                """);
        String expected = run();
        assertThat(expected).startsWith("5\n5\n").contains("launched at main.nut:");
        attach();
        stopAt();
        breakAt(new Trigger("false", "", ""), 3);
        assertThat(run()).isEqualTo(expected);
    }

    @Test
    void aPauseDoesNotCountForTheGamesWatchdog() throws Exception {
        runTo(2, "let before = ::watchdogKicks()\nprintln(::watchdogKicks() - before)");
        assertThat(finish()).isEqualTo("1\n");
    }

    @Test
    void theHostsHookIsCalledAndPutBack() throws Exception {
        command("hook");
        runTo(2, "let before = ::hookedLines()\nprint(\"\")\nprint(\"\")\nprintln(::hookedLines() - before)");
        assertThat(evaluate("[1, 2].map(@(x) x).len()")).isEqualTo("2");
        assertThat(finish()).isEqualTo("3\n");
        vanish();
        assertThat(command("detached")).startsWith("hook own, on 1");
    }

    @Test
    void aScriptsOwnHookHasTheVmUntilItIsCleared() throws Exception {
        script(LOOP);
        attach();
        breakAt(Trigger.ALWAYS, 3);
        stopAt(ThrowFilter.CAUGHT);
        run("try { ::setdebughook(function(...) {}) } catch (e) {}");
        assertThat(run("try { throw 1 } catch (e) { println(e) }")).isEqualTo("1\n");
        assertThat(run()).isEqualTo("0\n");
        catchUp();
        assertThat(said).singleElement().asString().contains("debug hook of its own");
        run("::setdebughook(null)");
        launch();
        assertThat(nextStop()).isEqualTo(3);
    }

    @Test
    void eachOfTwoVmsHasItsOwnDebugger() throws Exception {
        script(LOOP);
        attach();
        breakAt(Trigger.ALWAYS, 2);
        RemoteSession first = session;
        try (first) {
            command("other");
            assertThat(run()).isEqualTo("0\n");
            attach("other");
            breakAt(Trigger.ALWAYS, 3);
            launch();
            assertThat(nextStop()).isEqualTo(3);
            assertThat(finish()).isEqualTo("0\n");
        }
    }

    @Test
    void aFloodOfOutputThatNobodyReadsDoesNotHoldTheGame() throws Exception {
        Announcement game = announcement("first");
        try (Socket deaf = new Socket(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), game.port())) {
            deaf.getOutputStream().write(("hello\t" + game.token() + "\t1\n").getBytes(UTF_8));
            assertThat(deaf.getInputStream().read()).isEqualTo('{');
            String flood = "let line = \"\".join(array(999, \"x\")); for (local i = 0; i < 50000; i++) println(line)";
            assertThat(run(flood).length()).isEqualTo(50_000_000);
        }
        assertThat(command("detached")).isEqualTo(UNTOUCHED);
    }
}
