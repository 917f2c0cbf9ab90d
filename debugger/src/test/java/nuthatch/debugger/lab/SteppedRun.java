package nuthatch.debugger.lab;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import nuthatch.debugger.lab.picture.Picture;
import nuthatch.debugger.lab.picture.StackCard;
import nuthatch.debugger.lab.picture.StackPicture;
import nuthatch.debugger.local.LocalSession;
import nuthatch.debugger.session.SessionListener;

/** A run in a session of its own, for tests that need only its pictures. */
final class SteppedRun implements AutoCloseable {
    private final BlockingQueue<Picture> pictures = new LinkedBlockingQueue<>();
    private final LocalSession session = new LocalSession(new SessionListener() {});
    final LabRun run;

    SteppedRun(String code, Set<Integer> failingSteps) throws InterruptedException {
        run = new LabRun(HostProgram.of(code), session, pictures::add, failingSteps);
        next();
    }

    private Picture next() throws InterruptedException {
        return Objects.requireNonNull(pictures.poll(30, TimeUnit.SECONDS), "no pause");
    }

    Picture runTo(int line) throws InterruptedException {
        run.setBreakpoints(Set.of(line));
        session.resume().join();
        return next();
    }

    Picture goTo(int step) throws InterruptedException {
        run.goTo(step);
        return next();
    }

    /** Those of the current frame. */
    static List<StackCard> cards(Picture picture) {
        List<StackPicture.Frame> frames = picture.stacks().get(0).frames();
        return frames.get(frames.size() - 1).cards();
    }

    @Override
    public void close() {
        run.close();
        session.close();
    }
}
