package nuthatch.benchmarks;

import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import nuthatch.debugger.local.LocalSession;
import nuthatch.debugger.session.SessionListener;
import nuthatch.debugger.session.Stop;

/** A debugging session in this process, whose stops can be waited for. */
final class Driver implements SessionListener, AutoCloseable {
    final LocalSession session = new LocalSession(this);
    private final BlockingQueue<Optional<Stop>> events = new LinkedBlockingQueue<>();
    private final StringBuilder output = new StringBuilder();
    private final Runnable onOutput;

    Driver() {
        this(() -> {});
    }

    /** The script waits for the action whenever it has printed. */
    Driver(Runnable onOutput) {
        this.onOutput = onOutput;
    }

    Stop stopAfter(CompletableFuture<Void> request) throws InterruptedException {
        request.join();
        return awaitStop();
    }

    /** Resumes, and pauses after a time unless the script has stopped by then. */
    Stop runFor(int milliseconds) throws InterruptedException {
        session.resume().join();
        Thread.sleep(milliseconds);
        return stopAfter(session.pause());
    }

    Stop awaitStop() throws InterruptedException {
        return events.take().orElseThrow(() -> new BadMeasurement("the script has ended:\n" + output));
    }

    /** Gives what the script has printed. */
    String awaitExit() throws InterruptedException {
        if (events.take().isPresent()) {
            throw new BadMeasurement("the script has stopped:\n" + output);
        }
        return output.toString();
    }

    @Override
    public void stopped(Stop stop) {
        events.add(Optional.of(stop));
    }

    @Override
    public void exited(int status, Ending ending) {
        events.add(Optional.empty());
    }

    @Override
    public void output(Channel channel, String text) {
        output.append(text);
        onOutput.run();
    }

    @Override
    public void close() {
        session.close();
    }
}
