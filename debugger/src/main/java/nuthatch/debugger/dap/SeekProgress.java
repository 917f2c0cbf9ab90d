package nuthatch.debugger.dap;

import org.eclipse.lsp4j.debug.ProgressEndEventArguments;
import org.eclipse.lsp4j.debug.ProgressStartEventArguments;
import org.eclipse.lsp4j.debug.ProgressUpdateEventArguments;
import org.jspecify.annotations.Nullable;

/** Tells the client how far a long seek in the history has come. Each has an id of its own, by which it is cancelled. */
final class SeekProgress {
    private static final double PERCENT = 100;

    private final ClientConnection connection;
    private volatile @Nullable String id;
    private int seeks;

    SeekProgress(ClientConnection connection) {
        this.connection = connection;
    }

    boolean isCurrent(@Nullable String progressId) {
        return progressId != null && progressId.equals(id);
    }

    void report(double share) {
        if (id == null) {
            id = "seek-" + ++seeks;
            ProgressStartEventArguments start = new ProgressStartEventArguments();
            start.setProgressId(id);
            start.setTitle("Going through the history");
            start.setCancellable(true);
            start.setPercentage(share * PERCENT);
            connection.client().progressStart(start);
        } else {
            ProgressUpdateEventArguments update = new ProgressUpdateEventArguments();
            update.setProgressId(id);
            update.setPercentage(share * PERCENT);
            connection.client().progressUpdate(update);
        }
    }

    void end() {
        if (id != null) {
            ProgressEndEventArguments end = new ProgressEndEventArguments();
            end.setProgressId(id);
            id = null;
            connection.client().progressEnd(end);
        }
    }
}
