package nuthatch.debugger.local;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.Step;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.ThrowFilter;

/** Scripts do the same when they are stepped through and looked at as when they run with no debugger. */
class SingleSteppingTest extends EveryScriptFixture {

    /** Looking costs far more than stepping, so it is done at this many stops of a script, and then ever more rarely. */
    private static final int THOROUGH_STOPS = 50;

    /** After this many, a long script goes on by lines. */
    private static final int STOPS_BY_INSTRUCTION = 10_000;

    @Override
    Transcript debug(Launch launch) throws Exception {
        return new Stepping().through(launch);
    }

    private static final class Stepping implements SessionListener {
        private final LocalSession session = new LocalSession(this);
        private final StringBuilder output = new StringBuilder();
        private final StringBuilder errors = new StringBuilder();
        private final CompletableFuture<Transcript> transcript = new CompletableFuture<>();
        private long stops;

        Transcript through(Launch launch) throws Exception {
            try (session) {
                session.setThrowFilters(EnumSet.allOf(ThrowFilter.class)).get();
                session.start(launch, Mode.STOP_ON_ENTRY);
                return transcript.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
            }
        }

        @Override
        public void stopped(Stop stop) {
            boolean looks = ++stops <= THOROUGH_STOPS || Long.bitCount(stops) <= 2;
            Step step = stops < STOPS_BY_INSTRUCTION ? Step.INTO_INSTRUCTION : Step.INTO;
            expectSuccess((looks ? look(stop) : CompletableFuture.allOf()).thenCompose(looked -> session.step(step)));
        }

        private CompletableFuture<Void> look(Stop stop) {
            int frame = stop.frame().id();
            List<CompletableFuture<?>> answers = new ArrayList<>();
            answers.add(session.threads());
            answers.add(session.stack(stop.threadId(), 0, 5));
            answers.add(session.peek("::looked <- [{}, this, @() 1]", frame));
            answers.add(session.scopes(frame)
                    .thenCompose(scopes -> CompletableFuture.allOf(
                            session.children(scopes.locals().id(), 0, 300),
                            session.children(scopes.freeVariables().id(), 0, 300))));
            if (stops == 1) {
                answers.add(session.bytecode(frame));
            }
            return CompletableFuture.allOf(answers.toArray(CompletableFuture[]::new));
        }

        private void expectSuccess(CompletableFuture<?> request) {
            request.exceptionally(failure -> {
                transcript.completeExceptionally(failure);
                return null;
            });
        }

        @Override
        public void inputWanted() {
            expectSuccess(session.endInput());
        }

        @Override
        public void output(Channel channel, String text) {
            (channel == Channel.OUTPUT ? output : errors).append(text);
        }

        @Override
        public void exited(int status, Ending ending) {
            transcript.complete(new Transcript(output.toString(), errors.toString(), status));
        }
    }
}
