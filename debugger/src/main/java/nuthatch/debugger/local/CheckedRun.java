package nuthatch.debugger.local;

import java.util.Optional;
import nuthatch.debugger.history.RunHistory;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.ThrowFilter;
import nuthatch.vm.runtime.ValueText;

/** Tells a {@link RunCheck} of the events that are new to it, however the run goes back and forth. */
final class CheckedRun {
    private final RunCheck check;
    private final RunHistory history;
    private long lastEvent = -1;
    private boolean hasThrown;

    CheckedRun(RunCheck check, RunHistory history) {
        this.check = check;
        this.history = history;
    }

    boolean stopsAt(ThrowFilter kind) {
        return check.stopsAt(kind);
    }

    /** The script stops at such a throw, so its report is no reason for a second stop. */
    void threw(Moment moment, Object value) {
        hasThrown = true;
        if (isNews(moment)) {
            check.threw(ValueText.thrown(value));
        }
    }

    Optional<String> objectionTo(Moment moment, String bytes, boolean asError) {
        return isNews(moment)
                ? check.objectionTo(bytes, asError).filter(objection -> !(asError && hasThrown))
                : Optional.empty();
    }

    void logged(Moment moment, String message) {
        if (isNews(moment)) {
            check.logged(message);
        }
    }

    Optional<String> verdict(int status) {
        Optional<String> verdict = check.verdict(status);
        return history.hasDiscardedFuture()
                ? verdict.map(untrue -> "The past of this run has been changed, so it has no result. Run it again.")
                : verdict;
    }

    private boolean isNews(Moment moment) {
        boolean news = moment.place() > lastEvent && !history.hasDiscardedFuture();
        lastEvent = Math.max(lastEvent, moment.place());
        return news;
    }
}
