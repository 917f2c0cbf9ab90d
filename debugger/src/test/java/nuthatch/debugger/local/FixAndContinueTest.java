package nuthatch.debugger.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import nuthatch.debugger.session.CodeEditing.Applied;
import nuthatch.debugger.session.CodeEditing.Outcome;
import nuthatch.debugger.session.CodeEditing.Rejected;
import nuthatch.debugger.session.CodeEditing.WouldRepeat;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.SessionListener.Ending;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.Stop.Reason;
import nuthatch.vm.runtime.Exit;
import org.junit.jupiter.api.Test;

class FixAndContinueTest extends SessionFixture {
    private static final String ACCOUNT = """
            let Account = class {
              balance = 100
              entries = null
              constructor() { this.entries = [] }
              function withdraw(amount) {
                this.entries.append(amount) // @first
                this.balance -= amount
                this.balance -= this.fees // @throw
                return this.balance // @last
              }
            }
            let account = Account()
            account.withdraw(30) // @call
            return account.balance + 1000 * account.entries.len() // @end
            """;

    private void edit(String name, String from, String to) {
        try {
            String text = Files.readString(folder.resolve(name));
            assertThat(text).contains(from);
            write(name, text.replace(from, to));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Outcome apply(String from, String to) {
        edit("main.nut", from, to);
        return await(session.applyEdits(Map.of(), false));
    }

    /** Applies an edit, which must stop at a line. */
    private Applied apply(String from, String to, String label) {
        Outcome outcome = apply(from, to);
        assertThat(outcome).isInstanceOf(Applied.class);
        expectStop(label);
        return (Applied) outcome;
    }

    private String rejection(String from, String to) {
        return ((Rejected) apply(from, to)).reason();
    }

    private void runToThrow(String code) {
        script(code);
        start();
        expectStop("throw");
    }

    @Test
    void workThatWasHalfDoneIsDoneOnce() {
        runToThrow(ACCOUNT);

        assertThat(apply("this.fees", "1", "first").restarted()).isTrue();

        assertThat(stop.reason()).isEqualTo(Reason.RESTART);
        assertThat(stop.inPast()).isFalse();
        assertThat(peek("[this.balance, this.entries.len(), amount]")).isEqualTo("[100, 0, 30]");
        resumeToExit(1069);
        assertThat(output).hasToString("Applied the edit to withdraw.\n");
    }

    @Test
    void goingBackPastAnEditShowsTheOldText() {
        runToThrow(ACCOUNT);
        int call = line("call");
        apply("this.fees // @throw", "1\n\n // @throw", "first");
        breakAt("end");
        resumeTo("end");

        await(session.goTo(0));
        assertThat(expectStop().frame().source().text()).isEqualTo(ACCOUNT);
        await(session.runTo(new SourceId.File(script), call));
        assertThat(expectStop().frame().line()).isEqualTo(call);

        assertThat(resumeTo("end").frame().source().text()).doesNotContain("fees");
        assertThat(peek("account.balance")).isEqualTo("69");
    }

    @Test
    void aSecondEditOfTheSameCallReplacesTheFirst() {
        runToThrow(ACCOUNT);
        apply("this.fees", "this.fee", "first");
        resumeTo("throw");

        apply("this.fee", "2", "first");

        resumeToExit(1068);
    }

    @Test
    void linesThatOnlyMovedTakeTheirFramesAndBreakpointsAlong() {
        script(ACCOUNT.replace("this.fees", "1"));
        breakAt("throw", "last");
        start();
        expectStop("throw");

        assertThat(apply("let Account", "// Two new\n// lines.\nlet Account", "throw")
                        .restarted())
                .isFalse();

        assertThat(frames().get(1).line()).isEqualTo(line("call"));
        assertThat(peek("this.balance")).isEqualTo("70");
        resumeTo("last");
    }

    @Test
    void everyClosureAndMethodInAnyModuleGetsTheNewCode() {
        write("lib.nut", """
                let Base = class { function name() { return 1 } }
                return {Base, counter = @(n) @() n + 10}""");
        debug("""
                from "lib.nut" import Base, counter
                let Derived = class (Base) {}
                let things = [counter(1), counter(2).bindenv({}), Derived().name]
                local sum = 0 // @start
                foreach (thing in things) sum += thing()
                return sum""");
        edit("lib.nut", "return 1", "return 5000");
        edit("lib.nut", "n + 10", "n * 100");

        assertThat(await(session.applyEdits(Map.of(), false))).isEqualTo(new Applied(false, ""));

        expectStop("start");
        resumeToExit(5300);
    }

    @Test
    void theOldestCallIsRestarted() {
        debug("""
                let seen = []
                function count(n) {
                  seen.append(n) // @first
                  if (n == 0)
                    return 0 // @start
                  return 1 + count(n - 1)
                }
                return count(3) * 10 + seen.len()""");

        apply("1 + count", "2 + count", "first");

        assertThat(peek("n")).isEqualTo("3");
        resumeToExit(64);
    }

    @Test
    void aSuspendedGeneratorIsACallInProgress() {
        debug("""
                function numbers() {
                  yield 1 // @first
                  yield 2
                }
                let begun = numbers()
                let waiting = numbers()
                local sum = resume begun
                sum += resume begun // @start
                return sum + resume waiting""");

        apply("yield 1", "let a = 5, b = 2, c = a * b; yield c", "first");

        breakAt();
        resumeToExit(22);
    }

    @Test
    void aFunctionCanCaptureWhatIsStillAlive() {
        write("lib.nut", """
                local shared = 300
                function bump() { shared++ }
                function twice(x) { return 2 * x }
                function score() { return 0 }
                return {bump, twice, score}""");
        debug("""
                from "lib.nut" import score, bump
                local bonus = 0
                function outer() {
                  let base_ = 20
                  foreach (i in [1]) {
                    let inner = @() 1
                    bonus = 1000 // @start
                    try { return inner() + score() } catch (e) { return -1 }
                  }
                }
                bump()
                return outer() + 0""");
        edit("lib.nut", "return 0", "return twice(shared)");

        assertThat(apply("@() 1", "@() base_ + bonus", "start").restarted()).isFalse();

        resumeToExit(1622);
    }

    @Test
    void aFrameGoesOnWhenItsCodeMustNowCloseAVariable() {
        debug("""
                function collect() {
                  let all = []
                  for (local i = 1; i <= 2; i++) {
                    { let early = i; all.append(@() 0); all.clear() }
                    try {
                      throw i // @start
                    } catch (e) { let kept = e; all.append(@() 0); all.append(all[0]) }
                  }
                  return all[0]()
                }
                return collect() + 0""");

        assertThat(apply("all.append(@() 0); all.clear", "all.append(@() early); all.clear", "start")
                        .restarted())
                .isFalse();
        apply("all.append(@() 0); all.append", "all.append(@() kept); all.append", "start");
        Moment here = stop.timeline().here();
        await(session.goTo(0));
        expectStop();
        await(session.goTo(here));

        assertThat(expectStop("start").inPast()).isFalse();
        resumeToExit(2);
    }

    @Test
    void otherParametersRestartTheCaller() {
        debug("""
                function sum() {
                  let list = [5, 6] // @first
                  return list.map(function(x) {
                    return x // @start
                  }).reduce(@(a, b) a + b)
                }
                return sum() + 0""");
        edit("main.nut", "function(x)", "function(x, i)");

        apply("return x", "return x * i", "first");

        resumeToExit(6);
    }

    @Test
    void aFunctionThatTakesItsParametersApartStopsAtItsFirstLine() {
        runToThrow("""
                function area({w, h}) {
                  return w * h / 0 // @throw
                }
                return area({w = 2, h = 3, d = 4}) + 0""".replace("/ 0", "/ (w - 2)"));
        edit("main.nut", "{w, h})", "{w, h, d})");

        apply("/ (w - 2)", "* d", "throw");

        assertThat(stop.reason()).isEqualTo(Reason.RESTART);
        resumeToExit(24);
    }

    @Test
    void anEditInsideAMetamethodGoesBackOutOfIt() {
        runToThrow("""
                let Box = class {
                  function _get(key) {
                    return key.size // @throw
                  }
                }
                return Box().four""");

        apply("key.size", "key.len()", "throw");

        resumeToExit(4);
    }

    @Test
    void topLevelCodeThatIsStillToComeIsReplaced() {
        debug("""
                let a = 1
                let b = 2 // @start
                return a + b""");
        edit("main.nut", "return a + b", "function more() { return 100 }\nreturn a + b + more()");

        assertThat(apply("b = 2", "b = 20", "start").restarted()).isFalse();

        resumeToExit(121);
    }

    @Test
    void aThrowAtTheTopLevelGoesBackToItsLine() {
        runToThrow("""
                let list = []
                foreach (i in [1, 2, 0, 4]) {
                  list.append(i)
                  list.append(list.pop() + 4 / i) // @throw
                }
                return list.reduce(@(a, b) 10 * a + b)""");

        apply("4 / i", "1", "throw");

        assertThat(peek("list")).isEqualTo("[5, 4, 0]");
        resumeToExit(5415);
    }

    @Test
    void anImportCanBeAdded() {
        runToThrow(ACCOUNT);
        edit("main.nut", "let Account", "from \"math\" import abs\nlet Account");

        apply("this.fees", "abs(-4)", "first");

        resumeToExit(1066);
    }

    @Test
    void constantsStayTheSameObjects() {
        debug("""
                const SETTINGS = {n = 1}
                global enum Kind { A, B }
                const function twice(x) {
                  return 2 * x // @twice
                }
                function one() { return SETTINGS }
                function other() { return null }
                let call = twice // @start
                return (one() == other() ? call(4) : 0) + Kind.B""");
        edit("main.nut", "const SETTINGS", "\nconst SETTINGS");

        apply("return null", "return SETTINGS", "start");

        breakAt("twice");
        resumeTo("twice");
        resumeToExit(9);
    }

    @Test
    void aSyntaxErrorChangesNothing() {
        runToThrow(ACCOUNT);

        assertThat(apply("this.fees", "(1")).isEqualTo(new Rejected("main.nut:9: expected ')'", true));
        assertThat(apply("(1", "fees")).isEqualTo(new Rejected("main.nut:8: Unknown variable [fees]", true));

        assertThat(peek("this.balance")).isEqualTo("70");
        resumeToExit(1);
    }

    @Test
    void whatCannotBeSwappedInSaysWhy() {
        write("lib.nut", "let lost = 5\nconst MOST = 3\nreturn @() MOST");
        debug("let get = require(\"lib.nut\")\nlet a = 1\nreturn get() // @start");

        assertThat(rejection("a = 1", "a = 2"))
                .isEqualTo("the change at main.nut:2 is to top-level code that has already run");
        edit("lib.nut", "= 3", "= 4");
        assertThat(rejection("a = 2", "a = 1")).startsWith("the constant MOST of lib.nut has changed");
        edit("lib.nut", "= 4\nreturn @() MOST", "= 3\nreturn @() lost");
        assertThat(rejection("a = 1", "a = 1"))
                .isEqualTo(
                        "the function at lib.nut:3 now uses lost, which it did not capture when its closure was made,"
                                + " and which no longer exists");
        resumeToExit(3);
    }

    @Test
    void anEditThatFailsAfterGoingBackReturns() {
        write("lib.nut", "let lost = 5\nreturn function() {\n  throw 1\n}");
        script("require(\"lib.nut\")()");
        start();
        Moment thrown = expectStop().timeline().here();
        edit("lib.nut", "throw 1", "return lost");

        assertThat(await(session.applyEdits(Map.of(), false))).isInstanceOf(Rejected.class);

        assertThat(expectStop().reason()).isEqualTo(Reason.UNCAUGHT_THROW);
        assertThat(stop.timeline().here()).isEqualTo(thrown);
        assertThat(stop.inPast()).isFalse();
    }

    @Test
    void itSaysFirstWhatWouldBeRepeated() {
        runToThrow("""
                from "io" import file
                from "datetime" import clock
                function save() {
                  let log = file("log.txt", "a") // @first
                  log.writestring("x"); log.close(); print(clock() < 0)
                  throw "no" // @throw
                }
                save()""");

        assertThat(apply("throw \"no\"", "return"))
                .isEqualTo(
                        new WouldRepeat(
                                "Going on from there repeats what the run has done outside the VM: constructor, writestring, close."));
        assertThat(frameNames()).first().isEqualTo("save");
        assertThat(((Applied) await(session.applyEdits(Map.of(), true))).repeated())
                .endsWith("close, printing.");

        expectStop("first");
        resumeToExit(0);
        assertThat(folder.resolve("log.txt")).hasContent("xx");
    }

    @Test
    void aFileThatIsLoadedLaterHasItsNewText() {
        Path later = write("later.nut", "return 1");
        debug("let a = 1 // @start\nreturn require(\"later.nut\")");

        await(session.applyEdits(Map.of(later, () -> "return 2".getBytes(UTF_8)), false));

        expectStop("start");
        resumeToExit(2);
    }

    @Test
    void aScriptThatWaitsForItsImportsCannotBeEdited() {
        write("lib.nut", "throw 1");
        script("import \"lib.nut\" as lib\nreturn 1");
        start();
        expectStop();

        assertThat(rejection("return 1", "return 2"))
                .isEqualTo("main.nut has been read, and is waiting for its imports to run");
    }

    @Test
    void runningAgainHasTheSameInputClockAndRandomNumbers() {
        script("""
                from "io" import stdin
                from "math" import rand
                from "datetime" import clock
                let seen = $"{stdin.readn('b')} {clock()} {rand()} {clock()}"
                return 0 // @start""");
        breakAt("start");
        start();
        assertThat(nextEvent()).isEqualTo(INPUT_WANTED);
        await(session.input("A"));
        expectStop("start");
        String seen = peek("seen");
        edit("main.nut", "let seen", "for (local i = 0; i < 1000; i++) {}; let seen");

        session.runAgain(Map.of());

        assertThat(nextEvent()).isEqualTo(new Exit(1, Ending.RESTARTED));
        expectStop("start");
        assertThat(peek("seen")).isEqualTo(seen).startsWith("\"65 ");
    }

    @Test
    void restartingAFrameRestoresTheHeap() {
        runToThrow(ACCOUNT);

        await(session.restartFrame(stop.frame().id()));

        assertThat(expectStop("first").reason()).isEqualTo(Reason.RESTART);
        assertThat(peek("this.balance")).isEqualTo("100");
        resumeTo("throw");
        await(session.restartFrame(frames().get(1).id()));
        assertThat(expectStop().frame().line()).isEqualTo(1);
    }
}
