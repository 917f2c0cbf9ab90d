package nuthatch.debugger.attach;

import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointSpec.Trigger;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.Stop;
import nuthatch.vm.syntax.Source;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RemoteSessionTest {
    private static final String FRAME = """
            { name: update, source: 'main.nut', line: 3, locals: { type: '', handle: 1, size: 2500 },
              freeVariables: { type: '', handle: 2 }, slots: { type: '', handle: 3 }, globals: { type: table } }""";

    private final BlockingQueue<Object> heard = new LinkedBlockingQueue<>();
    private ScriptedAgent agent;
    private RemoteSession session;
    private SourceId main;

    @TempDir
    private Path folder;

    @BeforeEach
    void prepare() throws IOException {
        main = new SourceId.File(Files.writeString(folder.resolve("main.nut"), "\n\nupdate()\n"));
        agent = new ScriptedAgent();
        session = RemoteSession.to(agent.announcement(folder), folder);
        session.connect(new SessionListener() {
            @Override
            public void stopped(Stop stop) {
                heard.add(stop);
            }

            @Override
            public void output(Channel channel, String text) {
                heard.add(text);
            }

            @Override
            public void breakpointChanged(BreakpointStatus status) {
                heard.add(status);
            }

            @Override
            public void exited(int status, Ending ending) {
                heard.add(ending);
            }
        });
    }

    @AfterEach
    void end() throws IOException {
        session.close();
        agent.close();
    }

    @Test
    void breakpointsArriveBeforeTheStartAndKeepTheirIds() throws Exception {
        BreakpointSpec.Line logs =
                new BreakpointSpec.Line(2, new Trigger("hp < 10 % 3", ">= 2", "hp\tis {hp}, {gone}"));
        int id = await(session.setLineBreakpoints(main, List.of(logs))).get(0).id();
        session.start();
        agent.accept();

        assertThat(agent.next())
                .startsWith("break", Integer.toString(id), "2")
                .contains("main.nut")
                .endsWith(
                        "1",
                        "hp",
                        "return hp < 10 % 3",
                        ">=",
                        "2",
                        "1",
                        "1",
                        "hp",
                        "return hp",
                        "1",
                        "gone",
                        "return gone");
        assertThat(agent.next()).containsExactly("start");
        agent.send("{ event: bound, breakpoint: %d, line: 3 }".formatted(id));
        assertThat(next()).isEqualTo(new BreakpointStatus(id, logs, BreakpointStatus.State.BOUND, 3, ""));
        agent.send("""
                { event: logged, breakpoint: %d,
                  results: [{ value: { type: integer, text: '7' } }, { thrown: { type: string, text: unknown } }] }""".formatted(id));
        assertThat(next()).isEqualTo("hp\tis 7, <unknown>\n");
        assertThat(await(session.setLineBreakpoints(main, List.of(logs))).get(0).id())
                .isEqualTo(id);
        await(session.setLineBreakpoints(main, List.of()));
        assertThat(agent.next()).containsExactly("clear", Integer.toString(id));
    }

    @ParameterizedTest
    @CsvSource({"hp +, '', expected", "hp++, '', would change the game", "'', often, no hit count"})
    void aBreakpointThatCannotWorkSaysWhy(String condition, String hitCount, String reason) throws Exception {
        BreakpointStatus status = await(session.setLineBreakpoints(
                        main, List.of(new BreakpointSpec.Line(3, new Trigger(condition, hitCount, "")))))
                .get(0);

        assertThat(status.state()).isEqualTo(BreakpointStatus.State.FAILED);
        assertThat(status.message()).contains(reason);
    }

    @Test
    void aBreakpointThatCannotStopInEachRoundSaysSo() throws Exception {
        int id = await(session.setLineBreakpoints(main, List.of(new BreakpointSpec.Line(3, Trigger.ALWAYS))))
                .get(0)
                .id();
        session.start();
        agent.accept();

        agent.send("{ event: bound, breakpoint: %d, line: 3, once: true }".formatted(id));

        assertThat(((BreakpointStatus) next()).message()).contains("only as this empty loop begins");
        assertThat(next()).asString().startsWith("The breakpoint on line 3: It stops only");
    }

    @Test
    void aLongListIsFetchedInPagesAndAChildIsAssignedByItsIndex() throws Exception {
        Stop stop = pause();
        assertThat(stop.frame().source().path())
                .isEqualTo(folder.resolve("main.nut").toRealPath());
        int locals = await(session.scopes(stop.frame().id())).locals().id();

        CompletableFuture<ListPage<DebugVariable>> page = session.children(locals, 900, 1200);
        for (int[] part : new int[][] {{900, 1000}, {1900, 200}}) {
            assertThat(agent.next()).containsExactly("children", "1", "" + part[0], "" + part[1]);
            agent.reply(IntStream.range(part[0], part[0] + part[1])
                    .mapToObj(index -> "{ name: v%d, editable: true, value: { type: 'null' } }".formatted(index))
                    .collect(joining(",", "{ children: [", "] }")));
        }
        DebugVariable last = await(page).items().get(1199);
        assertThat(last.name()).isEqualTo("v2099");

        CompletableFuture<DebugVariable> assigned = session.assign(last.id(), "1.5", Session.CURRENT_FRAME);
        assertThat(agent.next()).containsExactly("assign", "1", "0", "return 1.5", "1", "2099");
        agent.reply("{ value: { type: float, text: '%d' } }".formatted(Float.floatToIntBits(1.5f)));
        assertThat(await(assigned).value()).isEqualTo("1.5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            { type: string, text: '\\u00d1\\u008f', length: 2 }                                   | "я"
            { type: string, text: ab, length: 20000 }                                             | "ab"… 20000 bytes
            { type: function, text: 'hit(damage, ...)' }                                          | function hit(damage, ...)
            { type: array, size: 3, preview: [{ value: { type: function, text: 'hit(a)' } }] }    | [function hit, … 2 more]
            { type: table, size: 1, preview: [{ key: { type: integer, text: '1' }, value: { type: table, size: 4 } }] } | { [1] = {…} }
            { type: instance }                                                                    | instance {}
            """)
    void valuesReadAsThoseOfOurOwnVm(String value, String shown) throws Exception {
        pause();

        CompletableFuture<DebugVariable> result = session.peek("x", Session.CURRENT_FRAME);
        assertThat(agent.next()).containsExactly("evaluate", "1", "1", "x", "return x");
        agent.reply("{ value: " + value + " }");

        assertThat(await(result).value()).isEqualTo(shown);
    }

    @Test
    void onlyThePromptMayAssign() throws Exception {
        pause();
        assertThatThrownBy(() -> await(session.peek("list.each(function(x) { x.hp = 0 })", Session.CURRENT_FRAME)))
                .hasMessageContaining("only the prompt");

        var unused = session.evaluate("hero.hp += 1 // more", Session.CURRENT_FRAME);

        assertThat(agent.next()).endsWith("hero", "hero.hp += 1 // more\nreturn hero.hp");
    }

    @Test
    void theCursorsBreakpointGoesAtTheNextStop() throws Exception {
        pause();
        CompletableFuture<Void> running = session.runTo(main, 3);
        String id = agent.next().get(1);
        assertThat(agent.next()).containsExactly("continue");
        agent.reply("{}");
        await(running);

        agent.send("{ event: stopped, reason: breakpoint, breakpoints: [%s], thread: 7, main: true, frame: %s }"
                .formatted(id, FRAME));

        assertThat(next()).isInstanceOfSatisfying(Stop.class, stop -> {
            assertThat(stop.reason()).isEqualTo(Stop.Reason.STEP);
            assertThat(stop.breakpoints()).isEmpty();
        });
        assertThat(agent.next()).containsExactly("clear", id);
    }

    @Test
    void breakpointsOfAnEditedFileKeepToTheGamesTextUntilItReloads() throws Exception {
        session.start();
        agent.accept();
        assertThat(agent.next()).containsExactly("start");
        Path file = folder.resolve("main.nut");
        Source running = new Source("main.nut", Files.readString(file));
        Source edited = new Source("main.nut", "added()\n" + running.code());
        List<BreakpointStatus> set = await(session.setLineBreakpoints(
                new SourceId.File(file),
                running,
                edited,
                List.of(new BreakpointSpec.Line(1, Trigger.ALWAYS), new BreakpointSpec.Line(4, Trigger.ALWAYS))));
        int added = set.get(0).id();
        int kept = set.get(1).id();

        assertThat(set.get(0).state()).isEqualTo(BreakpointStatus.State.FAILED);
        assertThat(agent.next()).startsWith("break", "" + kept, "3");
        assertThat(agent.next()).startsWith("hold").contains("main.nut");
        agent.send("{ event: bound, breakpoint: %d, line: 3 }".formatted(kept));
        assertThat(next())
                .isInstanceOfSatisfying(
                        BreakpointStatus.class,
                        bound -> assertThat(bound.line()).isEqualTo(4));

        Files.writeString(file, edited.code());
        agent.send("{ event: sources, sources: [{ name: 'main.nut', loaded: 0 }], held: true }");
        assertThat(agent.next()).containsExactly("hold", "0");
        assertThat(agent.next()).startsWith("break", "" + added, "1");
        assertThat(agent.next()).startsWith("break", "" + kept, "4");
        assertThat(agent.next()).containsExactly("start");
    }

    @Test
    void aStopAtABreakpointThatHasGoneIsPassedOver() throws Exception {
        session.start();
        agent.accept();
        assertThat(agent.next()).containsExactly("start");

        agent.send("{ event: stopped, reason: breakpoint, breakpoints: [9], thread: 7, main: true, frame: %s }"
                .formatted(FRAME));

        assertThat(agent.next()).containsExactly("continue");
        assertThat(heard).isEmpty();
    }

    @Test
    void aHoverReadsAFieldWithoutEvaluating() throws Exception {
        Files.writeString(
                folder.resolve("main.nut"), "function other(hero) { hero.hp }\nfunction update(hero) {\nhero.hp--\n}");
        pause();
        String locals = "{ children: [{ name: hero, value: { type: table, address: 9, size: 1, handle: 5 } }] }";

        CompletableFuture<DebugVariable> own = session.valueAt(Session.CURRENT_FRAME, 3, 5);
        assertThat(agent.next()).startsWith("children", "1");
        agent.reply(locals);
        assertThat(agent.next()).startsWith("children", "5");
        agent.reply(
                "{ children: [{ key: { type: string, text: hp, length: 2 }, value: { type: integer, text: '7' } }] }");
        assertThat(await(own).value()).isEqualTo("7");

        CompletableFuture<DebugVariable> ofOther = session.valueAt(Session.CURRENT_FRAME, 1, 24);
        assertThat(agent.next()).startsWith("children", "1");
        agent.reply(locals);
        assertThatThrownBy(() -> await(ofOther)).hasMessageContaining("no value in this frame");
    }

    @Test
    void aGameThatDiesEndsTheRequestThatWaitsForIt() throws Exception {
        pause();
        CompletableFuture<?> threads = session.threads();
        assertThat(agent.next()).containsExactly("threads");

        agent.close();

        assertThatThrownBy(() -> await(threads)).hasMessageContaining("no longer attached");
        assertThat(next()).isEqualTo("game (process 42) has ended or closed the connection.\n");
        assertThat(next()).isEqualTo(SessionListener.Ending.DETACHED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"event":"refused","reason":"it is busy"} | Cannot attach to game (process 42): it is busy.
            {"event":"stopped"}                       | could not be read
            {"weather":"fine"}                        | not of the agent's protocol
            """)
    void whatCannotBeDebuggedIsLetGoWithTheReason(String line, String reason) throws Exception {
        session.start();
        agent.accept();
        assertThat(agent.next()).containsExactly("start");

        agent.sendLine(line);

        assertThat(next()).asString().contains(reason);
        assertThat(next()).isEqualTo(SessionListener.Ending.DETACHED);
        assertThat(agent.next()).isEmpty();
    }

    private Stop pause() throws Exception {
        session.start();
        agent.accept();
        assertThat(agent.next()).containsExactly("start");
        agent.send("{ event: stopped, reason: pause, thread: 7, main: true, frame: " + FRAME + " }");
        return (Stop) next();
    }

    private Object next() throws InterruptedException {
        return heard.poll(30, SECONDS);
    }

    private static <T> T await(CompletableFuture<T> answer) throws Exception {
        return answer.get(30, SECONDS);
    }
}
