package nuthatch.debugger.local;

import static java.util.stream.Collectors.joining;
import static nuthatch.debugger.local.SessionFixture.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import nuthatch.debugger.session.CodeEditing;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.FrameParts;
import nuthatch.debugger.session.FrameSlots;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.ReverseStep;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.Timeline;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.runtime.Tiering;
import nuthatch.vm.syntax.ByteStrings;

/**
 * Goes to random points of every script, back, and forward again, and finds the same state and the same output. On the
 * way it applies random edits, which are either taken back or cannot be noticed.
 */
class ReplayPropertyTest extends EveryScriptFixture {
    private static final int ROUNDS = 6;
    private static final int MOST_STEPS = 25;
    private static final int MOST_SHOWN = 12;
    private static final List<ReverseStep> WAYS = List.of(ReverseStep.values());

    @Override
    Transcript debug(Launch launch) throws InterruptedException, IOException {
        return new Wanderer(new Random(launch.script().getFileName().toString().hashCode())).through(launch);
    }

    private static final class Wanderer implements SessionListener {
        private record Printed(Channel channel, String text, long event) {}

        private record Visit(Moment moment, List<String> state) {}

        private final LocalSession session = new LocalSession(this);
        private final Random random;
        private final BlockingQueue<Object> events = new LinkedBlockingQueue<>();
        private final List<Printed> printed = new ArrayList<>();
        private final List<Visit> visits = new ArrayList<>();
        private Object last;

        Wanderer(Random random) {
            this.random = random;
        }

        Transcript through(Launch launch) throws InterruptedException, IOException {
            try (session) {
                session.start(compiled(launch, Tiering.AT_SECOND_CALL), Mode.STOP_ON_ENTRY);
                next();
                for (int round = 0; round < ROUNDS && last instanceof Stop; round++) {
                    for (int steps = random.nextInt(MOST_STEPS); steps >= 0 && last instanceof Stop; steps--) {
                        Step step = random.nextInt(3) == 0 ? Step.OVER : Step.INTO;
                        await(round % 2 == 0 ? session.step(step) : session.stepByPart(step, Session.CURRENT_THREAD));
                        next();
                    }
                    if (round % 2 == 1 && last instanceof Stop stop) {
                        retracePart(stop);
                    }
                    if (last instanceof Stop stop) {
                        wander(stop);
                    }
                    if (last instanceof Stop && random.nextInt(3) == 0) {
                        edit(launch.script());
                    }
                }
                while (last instanceof Stop) {
                    await(session.resume());
                    next();
                }
                return new Transcript(textOf(Channel.OUTPUT), textOf(Channel.ERROR), (Integer) last);
            }
        }

        /** A step back by a part undoes a step over one, as long as the steps stay in their call. */
        private void retracePart(Stop first) throws InterruptedException {
            if (!stepsWithinCall(first)) {
                return;
            }
            Stop from = (Stop) last;
            List<String> before = state(from);
            if (stepsWithinCall(from)) {
                Moment to = timeline((Stop) last).here();
                await(session.back(ReverseStep.PART));
                Stop again = (Stop) next();
                assertThat(timeline(again).here()).isEqualTo(timeline(from).here());
                assertThat(state(again)).isEqualTo(before);
                assertThat(stepsWithinCall(again)).isTrue();
                assertThat(timeline((Stop) last).here()).isEqualTo(to);
            }
        }

        private boolean stepsWithinCall(Stop from) throws InterruptedException {
            await(session.stepByPart(Step.OVER, Session.CURRENT_THREAD));
            return next() instanceof Stop to
                    && to.reason() == Stop.Reason.STEP
                    && isSameCall(timeline(from).here(), timeline(to).here());
        }

        private static boolean isSameCall(Moment one, Moment other) {
            return one.thread() == other.thread() && one.depth() == other.depth() && one.function() == other.function();
        }

        private void edit(Path script) throws InterruptedException, IOException {
            RandomEdits edits = new RandomEdits(SourceFiles.read(script, "edited"), random);
            if (!apply(script, edits.noticeable())) {
                apply(script, edits.unnoticeable());
                return;
            }
            wander((Stop) last);
            // Even the least addition is too much for a function that has used up its registers.
            assertThat(apply(script, edits.unnoticeable()) || apply(script, edits.original()))
                    .isTrue();
            wander((Stop) last);
        }

        /** An edit that is refused may have gone back and come here again. */
        private boolean apply(Path script, String text) throws InterruptedException {
            CodeEditing.Outcome outcome =
                    await(session.applyEdits(Map.of(script, () -> ByteStrings.toBytes(text)), false));
            if (!events.isEmpty()) {
                next();
            }
            if (outcome instanceof CodeEditing.Applied) {
                long now = timeline((Stop) last).now();
                visits.removeIf(visit -> visit.moment.tick() >= now);
            }
            return outcome instanceof CodeEditing.Applied;
        }

        private String textOf(Channel channel) {
            return printed.stream()
                    .filter(piece -> piece.channel == channel)
                    .map(Printed::text)
                    .collect(joining());
        }

        private void wander(Stop from) throws InterruptedException {
            Visit present = new Visit(timeline(from).here(), state(from));
            visits.add(present);
            await(session.back(WAYS.get(random.nextInt(WAYS.size()))));
            Stop earlier = (Stop) next();
            assertThat(timeline(earlier).now())
                    .isLessThanOrEqualTo(timeline(from).now());
            List<DebugVariable> variables =
                    slots(earlier).stream().filter(DebugVariable::editable).toList();
            if (!variables.isEmpty()) {
                await(session.whoSet(
                        variables.get(random.nextInt(variables.size())).id()));
                Stop answer = (Stop) next();
                if (answer.thrown() == null) {
                    assertThat(answer.reason()).isIn(Stop.Reason.WRITE, Stop.Reason.HISTORY);
                } else {
                    assertThat(answer.description()).contains("Nothing in the recorded past has set");
                }
            }
            revisit(visits.get(random.nextInt(visits.size())));
            assertThat(revisit(present).inPast()).isFalse();
        }

        private Stop revisit(Visit visit) throws InterruptedException {
            await(session.goTo(visit.moment));
            Stop stop = (Stop) next();
            assertThat(timeline(stop).here()).isEqualTo(visit.moment);
            assertThat(state(stop)).isEqualTo(visit.state);
            return stop;
        }

        private List<String> state(Stop stop) {
            List<String> state = new ArrayList<>();
            if (stop.frame().function() != 0) {
                FrameParts parts =
                        await(session.parts(List.of(stop.frame().id()))).get(0);
                state.add("next at "
                        + (parts.current() == null ? null : parts.current().start()));
                parts.values()
                        .forEach(part -> state.add(
                                part.variable().name() + " = " + part.variable().value() + " in " + part.slot()));
            }
            for (DebugVariable slot : slots(stop)) {
                state.add(slot.name() + " = " + slot.value() + " #" + slot.identity());
                await(session.children(slot.id(), 0, slot.children() == 0 ? 0 : MOST_SHOWN))
                        .items()
                        .forEach(part -> state.add(part.name() + " = " + part.value() + " #" + part.identity()));
            }
            return state;
        }

        private List<DebugVariable> slots(Stop stop) {
            return await(session.stack(stop.threadId(), 0, 3)).items().stream()
                    .flatMap(frame -> frame.slots().stream().limit(MOST_SHOWN))
                    .map(FrameSlots.Slot::variable)
                    .toList();
        }

        private static Timeline timeline(Stop stop) {
            return Objects.requireNonNull(stop.timeline());
        }

        private Object next() throws InterruptedException {
            last = events.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
            assertThat(last).as("an event").isNotNull();
            assertThat(textOf(Channel.ERROR)).doesNotContain("Nuthatch has failed");
            return last;
        }

        @Override
        public void stopped(Stop stop) {
            events.add(stop);
        }

        @Override
        public void inputWanted() {
            var unused = session.endInput();
        }

        @Override
        public void output(Channel channel, String text) {
            printed.add(new Printed(channel, text, -1));
        }

        @Override
        public void output(Channel channel, String text, Moment moment) {
            printed.add(new Printed(channel, text, moment.place()));
        }

        @Override
        public void futureDiscarded(Timeline timeline) {
            printed.removeIf(piece -> piece.event >= timeline.events());
        }

        @Override
        public void exited(int status, Ending ending) {
            events.add(status);
        }
    }
}
