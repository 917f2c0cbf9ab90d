package nuthatch.debugger.local;

import static nuthatch.debugger.local.SessionFixture.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.FrameScopes;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.WriteList;
import nuthatch.vm.runtime.Tiering;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** At random places, the last write that has happened has given a variable its value, and listing them changes nothing. */
class WritesPropertyTest extends EveryScriptFixture {
    private static final int ROUNDS = Integer.getInteger("rounds", 3);

    /** One script in so many is taken, to keep the build short. */
    private static final int ONE_IN = Integer.getInteger("oneIn", 5);

    private static final int MOST_STEPS = 20;
    private static final int MOST_CHILDREN = 12;

    @Override
    @TestFactory
    Stream<DynamicTest> theProjectsScripts() throws IOException {
        return super.theProjectsScripts().filter(WritesPropertyTest::isTaken);
    }

    @Override
    @TestFactory
    Stream<DynamicTest> theSuitesScripts() throws IOException {
        return super.theSuitesScripts().filter(WritesPropertyTest::isTaken);
    }

    private static boolean isTaken(DynamicTest script) {
        return script.getDisplayName().hashCode() % ONE_IN == 0;
    }

    @Override
    Transcript debug(Launch launch) throws InterruptedException {
        return new Lister(new Random(launch.script().getFileName().toString().hashCode())).through(launch);
    }

    private static final class Lister implements SessionListener {
        private final LocalSession session = new LocalSession(this);
        private final BlockingQueue<Object> events = new LinkedBlockingQueue<>();
        private final StringBuilder output = new StringBuilder();
        private final StringBuilder errors = new StringBuilder();
        private final Random random;

        Lister(Random random) {
            this.random = random;
        }

        Transcript through(Launch launch) throws InterruptedException {
            try (session) {
                session.start(compiled(launch, Tiering.AT_SECOND_CALL), Mode.STOP_ON_ENTRY);
                Object last = next();
                for (int round = 0; last instanceof Stop stop; ) {
                    if (round < ROUNDS && random.nextInt(MOST_STEPS) < 2) {
                        round++;
                        check(stop);
                    }
                    await(round < ROUNDS ? session.step(Step.INTO) : session.resume());
                    last = next();
                }
                return new Transcript(output.toString(), errors.toString(), (Integer) last);
            }
        }

        private void check(Stop present) throws InterruptedException {
            await(session.back(ReverseStep.STEP));
            Stop stop = (Stop) next();
            List<DebugVariable> variables = variablesAt(stop);
            if (!variables.isEmpty()) {
                DebugVariable variable = variables.get(random.nextInt(variables.size()));
                WriteList list = await(session.writes(variable.id(), WriteList.Range.ALL))
                        .orElseThrow();
                assertThat(((Stop) next()).timeline()).isEqualTo(stop.timeline());
                int passed = (int) await(session.placeAmongWrites()).passed();
                assertThat(passed)
                        .as("%s at line %d", variable, stop.frame().line())
                        .isPositive();
                assertThat(list.entries().get(passed - 1).value())
                        .as("%s at line %d", variable, stop.frame().line())
                        .isEqualTo(variable.value());

                WriteList.Entry write =
                        list.entries().get(random.nextInt(list.entries().size()));
                await(session.goToWrite(write.number()));
                Stop there = (Stop) next();
                assertThat(await(session.placeAmongWrites()).passed()).isGreaterThanOrEqualTo(write.number());
                if (there.reason() == Stop.Reason.WRITE) {
                    assertThat(there.frame().line())
                            .as("write %d of %s", write.number(), variable)
                            .isEqualTo(write.line());
                }
            }
            await(session.goTo(present.timeline().here()));
            next();
        }

        /** Only plain values: an object shows its contents, which change without a write of the variable. */
        private List<DebugVariable> variablesAt(Stop stop) {
            FrameScopes scopes = await(session.scopes(stop.frame().id()));
            return Stream.of(scopes.locals(), scopes.freeVariables())
                    .flatMap(this::childrenOf)
                    .flatMap(variable -> Stream.concat(Stream.of(variable), childrenOf(variable)))
                    .filter(variable -> variable.editable()
                            && variable.identity() == 0
                            && variable.value().length() < 100)
                    .toList();
        }

        private Stream<DebugVariable> childrenOf(DebugVariable parent) {
            return parent.children() == 0
                    ? Stream.empty()
                    : await(session.children(parent.id(), 0, MOST_CHILDREN)).items().stream();
        }

        private Object next() throws InterruptedException {
            Object event = events.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
            assertThat(errors).doesNotContain("Nuthatch has failed");
            return event;
        }

        @Override
        public void stopped(Stop stop) {
            events.add(stop);
        }

        @Override
        public void exited(int status, Ending ending) {
            events.add(status);
        }

        @Override
        public void output(Channel channel, String text) {
            (channel == Channel.ERROR ? errors : output).append(text);
        }
    }
}
