package nuthatch.debugger.dap;

import org.eclipse.lsp4j.debug.ProgressEndEventArguments;
import org.eclipse.lsp4j.debug.ProgressStartEventArguments;
import org.eclipse.lsp4j.debug.ProgressUpdateEventArguments;
import org.jspecify.annotations.Nullable;

/** Tells the client how far a long journey in time has come. Each has an id of its own, by which it is cancelled. */
final class Progress {
    private static final double PERCENT = 100;

    private final Wire wire;
    private volatile @Nullable String id;
    private int journeys;

    Progress(Wire wire) {
        this.wire = wire;
    }

    boolean isCurrent(@Nullable String progressId) {
        return progressId != null && progressId.equals(id);
    }

    void report(double share) {
        if (id == null) {
            id = "journey-" + ++journeys;
            ProgressStartEventArguments start = new ProgressStartEventArguments();
            start.setProgressId(id);
            start.setTitle("Going through the history");
            start.setCancellable(true);
            start.setPercentage(share * PERCENT);
            wire.client().progressStart(start);
        } else {
            ProgressUpdateEventArguments update = new ProgressUpdateEventArguments();
            update.setProgressId(id);
            update.setPercentage(share * PERCENT);
            wire.client().progressUpdate(update);
        }
    }

    void end() {
        if (id != null) {
            ProgressEndEventArguments end = new ProgressEndEventArguments();
            end.setProgressId(id);
            id = null;
            wire.client().progressEnd(end);
        }
    }
}
