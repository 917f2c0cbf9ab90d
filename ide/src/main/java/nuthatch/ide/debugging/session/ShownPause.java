package nuthatch.ide.debugging.session;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.Moment;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Stop;
import nuthatch.debugger.session.Timeline;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * The pause that the panes show, and the frame of it that has the focus. It stays on show for a moment after the script
 * has gone on, and is then <em>stale</em>: nothing is asked about it any more.
 */
final class ShownPause {
    /** A step that ends within this time shows as one pause after another, so that nothing flickers. */
    private static final Duration GRACE = Duration.ofMillis(200);

    private static final int MOST_NATIVES_ON_TOP = 64;

    private final Supplier<Requests> requests;
    private final RunningFiles files;
    private final Workspace workspace;
    private final Tasks tasks;
    private final ReadOnlyObjectWrapper<@Nullable FrameFocus> focus = new ReadOnlyObjectWrapper<>();
    /** Counts changes, so that a delayed action can tell whether it is out of date. */
    private long serial;

    private boolean stale;

    /** The focus that a scan has left, until the next stop. */
    private @Nullable FrameFocus left;

    ShownPause(Supplier<Requests> requests, RunningFiles files, Workspace workspace, Tasks tasks) {
        this.requests = requests;
        this.files = files;
        this.workspace = workspace;
        this.tasks = tasks;
    }

    ObservableValue<@Nullable FrameFocus> focus() {
        return focus.getReadOnlyProperty();
    }

    boolean isStale() {
        return stale;
    }

    void setStale(boolean stale) {
        this.stale = stale;
    }

    void expectReturn() {
        left = focus.get();
    }

    /**
     * Shows a stop, after running the action. It must first ask for the frame's level, and does nothing if the script
     * has gone on by then.
     */
    void begin(Stop stop, Runnable first) {
        long asked = ++serial;
        FrameFocus before = left;
        left = null;
        if (before != null && momentOf(before.stop()).equals(momentOf(stop))) {
            comeBack(stop, before, asked, first);
            return;
        }
        Tasks.forget(requests.get()
                .ask(session -> session.frames(stop.threadId(), 0, MOST_NATIVES_ON_TOP))
                .thenAccept(answer -> answer.given()
                        .filter(page -> asked == serial)
                        .ifPresent(page -> {
                            long natives = page.items().stream()
                                    .takeWhile(frame -> frame.source() == null && !stop.inHost())
                                    .count();
                            stale = false;
                            first.run();
                            show(stop, stop.threadId(), (int) natives, stop.frame());
                        })));
    }

    private static Optional<Moment> momentOf(Stop stop) {
        return Optional.ofNullable(stop.timeline()).map(Timeline::here);
    }

    private void comeBack(Stop stop, FrameFocus before, long asked, Runnable first) {
        Tasks.forget(requests.get()
                .ask(session -> session.frames(before.thread(), before.level(), 1))
                .thenAccept(answer -> {
                    List<StackFrame> frames =
                            answer.given().map(ListPage::items).orElse(List.of());
                    if (asked == serial && frames.isEmpty()) {
                        begin(stop, first);
                    } else if (asked == serial) {
                        stale = false;
                        first.run();
                        setFocus(stop, before.thread(), before.level(), frames.get(0));
                    }
                }));
    }

    /** The script has gone on. The action runs unless it stops again soon. */
    void end(Runnable unlessReplaced) {
        stale = true;
        long ended = ++serial;
        tasks.after(GRACE, () -> {
            if (ended == serial) {
                unlessReplaced.run();
            }
        });
    }

    void clear() {
        serial++;
        focus.set(null);
    }

    void select(int thread, int level) {
        look(
                (session, now) -> session.frames(thread, level, 1),
                page -> page.items()
                        .forEach(frame -> show(requireNonNull(focus.get()).stop(), thread, level, frame)));
    }

    <T> void look(BiFunction<Session, FrameFocus, CompletableFuture<T>> question, Consumer<T> then) {
        FrameFocus asked = focus.get();
        if (asked != null && !stale) {
            Tasks.forget(requests.get()
                    .ask(session -> question.apply(session, asked))
                    .thenAccept(answer -> {
                        if (asked.equals(focus.get())) {
                            answer.given().ifPresent(then);
                        }
                    }));
        }
    }

    /** Has the panes look again. An evaluation can resume the thread or generator that has the focus, and so end its frame. */
    void refresh() {
        look((session, now) -> Answer.to(session.frames(now.thread(), now.level(), 1)), answer -> {
            FrameFocus now = requireNonNull(focus.get());
            answer.given()
                    .flatMap(page -> page.items().stream().findFirst())
                    .ifPresentOrElse(
                            frame -> setFocus(now.stop(), now.thread(), now.level(), frame),
                            () -> begin(now.stop(), () -> {}));
        });
    }

    private void show(Stop stop, int thread, int level, StackFrame frame) {
        files.openIfFileless(frame);
        setFocus(stop, thread, level, frame);
        files.locate(frame).ifPresent(workspace::reveal);
    }

    private void setFocus(Stop stop, int thread, int level, StackFrame frame) {
        focus.set(new FrameFocus(stop, thread, level, frame, ++serial));
    }
}
