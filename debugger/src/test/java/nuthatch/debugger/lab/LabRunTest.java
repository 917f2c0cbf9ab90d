package nuthatch.debugger.lab;

import static nuthatch.debugger.lab.SteppedRun.cards;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import nuthatch.debugger.lab.event.OutputChannel;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.lab.picture.Picture.Moment;
import nuthatch.debugger.lab.picture.ShownEntry;
import nuthatch.debugger.lab.picture.ShownValue;
import nuthatch.debugger.lab.picture.StackCard;
import nuthatch.debugger.lab.picture.StackPicture;
import nuthatch.debugger.local.LocalSession;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.Step;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabRunTest {
    private static final String FOO = """
        sq_pushroottable(v);
        sq_pushstring(v, "foo", -1);
        sq_get(v, -2);
        sq_push(v, 1);
        sq_pushinteger(v, 1);
        sq_pushfloat(v, 2.0);
        sq_pushstring(v, "three", -1);
        sq_call(v, 4, SQTrue, SQFalse);
        sq_pop(v, 3);""";

    private static final String ROUND_TRIP = """
        static SQInteger twice(HSQUIRRELVM v) {
          SQInteger n = 0;
          sq_getinteger(v, 2, &n);
          sq_pushinteger(v, n * 2);
          return 1;
        }
        sq_pushroottable(v);
        sq_pushstring(v, "kept", -1);
        sq_new_closure_slot_from_decl_string(v, twice, 1, "twice(n: int): int", nullptr);
        const char *code = "let a = 21\\nlet b = ::twice(a)\\nreturn b";
        sq_compile(v, code, strlen(code), "trip.nut", SQTrue);
        sq_pushnull(v);
        sq_call(v, 1, SQTrue, SQTrue);
        sq_pop(v, 3);""";

    private static final String THROWING = """
        static SQInteger on_error(HSQUIRRELVM v) {
          puts("heard");
          return 0;
        }
        sq_newclosure(v, on_error, 0);
        sq_seterrorhandler(v);
        const char *code = "function deep(n) { throw n }\\ndeep(7)\\nreturn 1";
        sq_compile(v, code, strlen(code), "deep.nut", SQTrue);
        sq_pushnull(v);
        sq_call(v, 1, SQFalse, SQTrue);
        sq_pop(v, 1);""";

    private final BlockingQueue<Picture> pictures = new LinkedBlockingQueue<>();
    private final BlockingQueue<SessionListener.Ending> endings = new LinkedBlockingQueue<>();
    private final LocalSession session = new LocalSession(new SessionListener() {
        @Override
        public void exited(int status, Ending ending) {
            endings.add(ending);
        }
    });
    private LabRun run;

    @AfterEach
    void close() {
        run.close();
        session.close();
    }

    private Picture start(String code) throws InterruptedException {
        run = new LabRun(HostProgram.of(code), session, pictures::add);
        return next();
    }

    private Picture next() throws InterruptedException {
        return Objects.requireNonNull(pictures.poll(30, TimeUnit.SECONDS), "no pause");
    }

    private Picture after(Runnable command) throws InterruptedException {
        command.run();
        return next();
    }

    private Picture step(Step step) throws InterruptedException {
        return after(() -> session.step(step).join());
    }

    private Picture runTo(int line) throws InterruptedException {
        run.setBreakpoints(Set.of(line));
        return after(() -> session.resume().join());
    }

    private static List<String> described(List<StackCard> cards) {
        return cards.stream()
                .map(card -> card.index() + " " + card.negativeIndex() + " "
                        + card.value().text() + " " + card.role() + " " + card.mark())
                .toList();
    }

    private static List<String> calls(Picture picture) {
        return picture.calls().stream()
                .map(call -> call.name() + ":" + call.line())
                .toList();
    }

    @Test
    void aCallShowsItsRolesAndWhatItWillPopAndThenSaysWhatItDid() throws Exception {
        start(FOO);
        Picture before = runTo(8);
        assertThat(before.next()).isEqualTo("sq_call");
        assertThat(described(cards(before)))
                .containsExactly(
                        "1 -6 the root table NONE NONE",
                        "2 -5 closure foo CLOSURE READ",
                        "3 -4 the root table THIS POP",
                        "4 -3 1 ARGUMENT POP",
                        "5 -2 2.0 ARGUMENT POP",
                        "6 -1 \"three\" ARGUMENT POP");
        long root = cards(before).get(0).value().identity();
        assertThat(cards(before).get(2).value().identity()).isEqualTo(root);
        assertThat(before.objects().get(root).entries())
                .extracting(ShownEntry::name)
                .contains("foo");

        Picture after = after(run::forward);
        assertThat(after.news())
                .containsExactly("Called closure foo with the root table as `this`, then 1, 2.0 and \"three\", and"
                        + " popped all but the closure. Pushed the result, 1.");
        assertThat(cards(after))
                .extracting(StackCard::role)
                .containsExactly(StackCard.Role.NONE, StackCard.Role.CLOSURE, StackCard.Role.RETURN_VALUE);
        assertThat(cards(after).get(1).id()).isEqualTo(cards(before).get(1).id());
        assertThat(after.output())
                .containsExactly(new Picture.Printed(OutputChannel.OUTPUT, "foo got 1, 2 and three\n"));
        assertThat(after(run::back)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"closures", "threads", "lifetimes", "handlers", "structs"})
    void aStepLooksTheSameHoweverItIsReached(String name) throws Exception {
        List<Picture> walked = new ArrayList<>();
        Picture picture =
                start(Files.readString(Path.of("src/test/resources/nuthatch/debugger/lab/programs", name + ".cpp")));
        for (; !picture.moment().isLast(); picture = step(Step.INTO)) {
            if (!picture.moment().isInScript()) {
                walked.add(picture);
            }
        }
        walked.add(picture);

        assertThat(run.summary().get().steps()).isEqualTo(walked.size());
        for (int step = walked.size() - 1; step >= 0; step -= 7) {
            int wanted = step;
            assertThat(after(() -> run.goTo(wanted))).isEqualTo(walked.get(step));
        }
    }

    @Test
    void steppingLeadsIntoTheScriptIntoANativeAndBackOnOneCallStack() throws Exception {
        start(ROUND_TRIP);
        runTo(13);
        assertThat(calls(step(Step.INTO))).containsExactly("__main__:1", "snippet:13");
        assertThat(calls(step(Step.OVER))).containsExactly("__main__:2", "snippet:13");
        assertThat(session.peek("a", Session.CURRENT_FRAME).get().value()).isEqualTo("21");

        Picture inside = step(Step.INTO);
        assertThat(calls(inside)).containsExactly("twice:2", "__main__:2", "snippet:13");
        assertThat(inside.stacks().get(0).frames())
                .extracting(StackPicture.Frame::name)
                .containsExactly("the host", "__main__", "twice");
        assertThat(cards(inside))
                .extracting(StackCard::role)
                .containsExactly(StackCard.Role.THIS, StackCard.Role.ARGUMENT, StackCard.Role.FREE_VARIABLE);

        step(Step.OVER);
        assertThat(step(Step.OVER).calls().get(0).variables())
                .contains(new ShownEntry("n", new ShownValue("SQInteger", "21", 0, false)));
        step(Step.OVER);
        Picture returning = step(Step.OVER);
        assertThat(returning.moment()).isEqualTo(Moment.RETURN);
        assertThat(described(cards(returning))).endsWith("4 -1 42 RETURN_VALUE NONE");

        assertThat(calls(step(Step.OVER))).containsExactly("__main__:2", "snippet:13");
        assertThat(calls(step(Step.OUT))).containsExactly("snippet:14");
    }

    @Test
    void steppingOverACallStopsOnlyAtBreakpoints() throws Exception {
        start(ROUND_TRIP);
        runTo(13);
        assertThat(step(Step.OVER).place().line()).isEqualTo(14);

        after(() -> run.goTo(0));
        runTo(13);
        run.setBreakpoints(Set.of(4));
        assertThat(calls(step(Step.OVER))).startsWith("twice:4");
        assertThat(calls(step(Step.OUT))).startsWith("__main__:2");
        assertThat(after(run::back).moment()).isEqualTo(Moment.RETURN);
    }

    @Test
    void aThrowAndItsHandlerAreShownWithTheFramesAlive() throws Exception {
        start(THROWING);
        runTo(10);
        Picture thrown = after(run::forward);
        assertThat(thrown.moment()).isEqualTo(Moment.THROW);
        assertThat(thrown.news())
                .singleElement()
                .asString()
                .startsWith("`deep` throws 7, and no script will catch it.");

        Picture handling = after(run::forward);
        assertThat(calls(handling)).containsExactly("on_error:2", "deep:1", "__main__:2", "snippet:10");
        assertThat(handling.stacks().get(0).lastError().text()).isEqualTo("7");
        assertThat(handling.news()).singleElement().asString().contains("error handler `on_error`");

        assertThat(calls(after(() -> run.goTo(handling.step() + 3)))).containsExactly("snippet:11");
    }

    @Test
    void aUserdataOpensAndItsReleaseIsShown() throws Exception {
        start("""
            struct Point { int x, y; };
            static SQInteger gone(HSQUIRRELVM, SQUserPointer, SQInteger) { return 0; }
            Point *point = (Point *)sq_newuserdata(v, sizeof(Point));
            point->x = 3;
            sq_setreleasehook(v, -1, gone);
            sq_pop(v, 1);
            point->y = 4;""");
        Picture held = runTo(6);
        assertThat(held.objects().get(cards(held).get(0).value().identity()).entries())
                .extracting(entry -> entry.name() + " " + entry.value().text())
                .containsExactly("x 3", "y not set", "(release hook) gone");

        Picture last = runTo(0);
        assertThat(last.moment()).isEqualTo(Moment.FAULT);
        assertThat(last.releases())
                .containsExactly(new Picture.Release("gone", "the address of the memory from line 3", 6));
        assertThat(last.mistakes()).extracting(Mistake::kind).containsExactly(Mistake.Kind.USED_AFTER_RELEASE);
        assertThat(run.summary().get().mistakeSteps()).containsExactly(last.step());
        assertThat(after(run::forward)).isEqualTo(last);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "int n = 0; while (true) n++;",
                "sq_compile(v, \"local n = 0; while (true) n++\", -1, \"a\", SQTrue); sq_pushnull(v); sq_call(v, 1, SQFalse, SQTrue);"
            })
    void anEndlessLoopCanBePausedAndStopped(String code) throws Exception {
        start(code);
        session.resume().join();
        assertThat(after(() -> session.pause().join()).moment().isLast()).isFalse();

        session.resume().join();
        run.close();
        assertThat(endings.poll(30, TimeUnit.SECONDS)).isEqualTo(SessionListener.Ending.STOPPED);
    }

    @Test
    void aWatchCannotRunTheHostsFunctions() throws Exception {
        start(ROUND_TRIP);
        runTo(13);
        step(Step.INTO);
        assertThatThrownBy(
                        () -> session.peek("::twice(1)", Session.CURRENT_FRAME).get())
                .hasMessageContaining("only as part of its program");
    }

    @Test
    void everyRunHasTheSameRandomNumbers() throws Exception {
        start("sq_pushroottable(v); sqstd_register_mathlib(v); sq_pop(v, 1);\n"
                + Programs.running("::print(::rand())"));
        assertThat(after(() -> run.goTo(99)).output().get(0).text())
                .isEqualTo(run.summary().get().outcome().output());
    }

    @Test
    void arraysAndEnumsShowAmongTheVariables() throws Exception {
        start(
                "enum Side { LEFT, RIGHT }; Side side = RIGHT; char name[9] = \"wren\"; int pair[2]; pair[1] = 5;\nputs(name);");

        assertThat(runTo(2).calls().get(0).variables())
                .extracting(entry -> entry.name() + " " + entry.value().text())
                .endsWith("side RIGHT", "name \"wren\"", "pair[0] not set", "pair[1] 5");
    }
}
