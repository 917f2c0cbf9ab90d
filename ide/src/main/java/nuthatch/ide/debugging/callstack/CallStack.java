package nuthatch.ide.debugging.callstack;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.StackFrame;
import nuthatch.ide.debugging.session.Answer;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.FrameFocus;
import nuthatch.ide.debugging.session.Futures;
import nuthatch.ide.model.task.Tasks;

/** The rows of the call stack: the frames of the thread that has stopped, and then the other threads. */
public final class CallStack {
    private static final int FIRST_PAGE = 50;

    /**
     * The delay before the other threads are looked for. That walks the whole heap, so it waits until the user has
     * stopped stepping.
     */
    private static final Duration BEFORE_CENSUS = Duration.ofMillis(150);

    sealed interface Row {}

    record Call(int thread, int level, StackFrame frame, boolean selected) implements Row {}

    record Heading(ScriptThread thread, boolean open) implements Row {}

    record More(int thread, int frames) implements Row {}

    private final DebugModel debugger;
    private final ObservableList<Row> rows = FXCollections.observableArrayList();

    /**
     * How many frames to show of each thread, by its id. A thread that is not listed shows none, unless it is the one
     * that has stopped.
     */
    private final Map<Integer, Integer> wanted = new HashMap<>();

    private List<ScriptThread> threads = List.of();

    public CallStack(DebugModel debugger, Tasks tasks) {
        this.debugger = debugger;
        debugger.focus().subscribe(focus -> {
            if (focus == null) {
                wanted.clear();
                threads = List.of();
                rows.clear();
                return;
            }
            load();
            tasks.after(BEFORE_CENSUS, () -> {
                if (focus.equals(debugger.focus().getValue())) {
                    debugger.look((session, now) -> session.threads(), this::setThreads);
                }
            });
        });
    }

    ObservableList<Row> rows() {
        return rows;
    }

    void choose(Row row) {
        if (row instanceof Call call) {
            debugger.select(call.thread(), call.level());
        } else if (row instanceof More more) {
            wanted.put(more.thread(), 4 * wanted.getOrDefault(more.thread(), FIRST_PAGE));
            load();
        } else if (row instanceof Heading heading && heading.open()) {
            wanted.remove(heading.thread().id());
            load();
        } else if (row instanceof Heading heading) {
            wanted.put(heading.thread().id(), FIRST_PAGE);
            debugger.select(heading.thread().id(), 0);
        }
    }

    private void setThreads(List<ScriptThread> found) {
        if (!found.equals(threads)) {
            threads = found;
            load();
        }
    }

    private void load() {
        List<ScriptThread> known = threads;
        Map<Integer, Integer> counts = Map.copyOf(wanted);
        debugger.look((session, focus) -> rowsOf(session, focus, known, counts), rows::setAll);
    }

    private static CompletableFuture<List<Row>> rowsOf(
            Session session, FrameFocus focus, List<ScriptThread> threads, Map<Integer, Integer> counts) {
        int stopped = focus.stop().threadId();
        List<CompletableFuture<List<Row>>> parts = new ArrayList<>();
        threads.stream()
                .filter(thread -> thread.id() == stopped && stopped != ScriptThread.MAIN)
                .forEach(thread -> parts.add(completedFuture(List.of(new Heading(thread, true)))));
        parts.add(framesOf(session, focus, stopped, counts.getOrDefault(stopped, FIRST_PAGE)));
        for (ScriptThread thread : threads) {
            Integer count = counts.get(thread.id());
            if (thread.id() != stopped) {
                parts.add(completedFuture(List.of(new Heading(thread, count != null))));
                if (count != null) {
                    parts.add(framesOf(session, focus, thread.id(), count));
                }
            }
        }
        return Futures.concat(parts);
    }

    /** The rows for a thread's frames. There are none if it has ended since the threads were last looked for. */
    private static CompletableFuture<List<Row>> framesOf(Session session, FrameFocus focus, int thread, int count) {
        return Answer.to(session.frames(thread, 0, count)).thenApply(answer -> {
            ListPage<StackFrame> page = answer.given().orElse(new ListPage<>(List.of(), 0));
            List<Row> rows = new ArrayList<>();
            for (StackFrame frame : page.items()) {
                rows.add(
                        new Call(thread, rows.size(), frame, thread == focus.thread() && rows.size() == focus.level()));
            }
            if (page.total() > rows.size()) {
                rows.add(new More(thread, page.total() - rows.size()));
            }
            return rows;
        });
    }
}
