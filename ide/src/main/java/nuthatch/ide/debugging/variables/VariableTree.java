package nuthatch.ide.debugging.variables;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.Session;
import nuthatch.debugger.session.Stop;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.FrameFocus;
import nuthatch.ide.debugging.session.Futures;
import nuthatch.ide.model.task.Tasks;
import org.jspecify.annotations.Nullable;

/**
 * The visible rows of a tree of values. What is open, filtered or shown in another format is remembered by name, and so
 * lasts from one stop to the next.
 */
public final class VariableTree {
    /** Asks for the rows. It passes on none if their value is gone. */
    private interface Loader {
        void load(Function<Session, RowFetcher> fetchers, Consumer<List<Row>> then);
    }

    private final Loader loader;
    private final Map<List<String>, Boolean> opened = new HashMap<>();
    private final Map<List<String>, String> filters = new HashMap<>();
    private final Map<List<String>, IntegerFormat> formats = new HashMap<>();
    private final ObservableList<Row> rows = FXCollections.observableArrayList();
    private final AtomicLong loads = new AtomicLong();

    private VariableTree(Loader loader) {
        this.loader = loader;
    }

    /** The watches and the scopes of whichever frame has the focus. */
    public static VariableTree ofFocus(DebugModel debugger, Watches watches) {
        VariableTree tree = following(
                debugger,
                (frameId, fetcher) -> Futures.concat(
                        List.of(fetcher.watches(watches.all().getValue(), frameId), fetcher.scopes(frameId))));
        watches.all().subscribe((before, now) -> tree.load());
        return tree;
    }

    /** As {@link #ofFocus}, with no watches. */
    public static VariableTree ofScopes(DebugModel debugger) {
        return following(debugger, (frameId, fetcher) -> fetcher.scopes(frameId));
    }

    private static VariableTree following(
            DebugModel debugger, BiFunction<Integer, RowFetcher, CompletableFuture<List<Row>>> roots) {
        var tree = new VariableTree((fetchers, then) ->
                debugger.look((session, focus) -> roots.apply(focus.frame().id(), fetchers.apply(session)), then));
        debugger.focus().subscribe(focus -> {
            if (focus == null) {
                tree.rows.clear();
            }
            tree.load();
        });
        return tree;
    }

    /** One value, open at first, for as long as the stop that it comes from. */
    public static VariableTree of(DebugModel debugger, DebugVariable variable) {
        var tree = new VariableTree((fetchers, then) ->
                debugger.look((session, focus) -> fetchers.apply(session).root(variable, true), then));
        tree.load();
        return tree;
    }

    /** A result of the prompt, closed at first. Once the script has gone on, its rows stay but no more can be opened. */
    public static VariableTree ofResult(DebugModel debugger, DebugVariable result) {
        ObservableValue<@Nullable Stop> stop = debugger.focus().map(FrameFocus::stop);
        Stop given = stop.getValue();
        var tree = new VariableTree((fetchers, then) -> {
            if (Objects.equals(stop.getValue(), given)) {
                Tasks.forget(debugger.ask(session -> fetchers.apply(session).root(result, false))
                        .thenAccept(answer -> then.accept(answer.given().orElse(List.of()))));
            } else {
                then.accept(List.of());
            }
        });
        tree.rows.add(new Row(List.of(result.name()), Row.Kind.VALUE, Row.Fold.CLOSED, result, ""));
        return tree;
    }

    public ObservableList<Row> rows() {
        return rows;
    }

    public void setOpen(Row row, boolean open) {
        opened.put(row.path(), open);
        if (open) {
            load(() -> explain(row, "The script has gone on. Evaluate it again to look inside."));
        } else {
            close(row);
            load();
        }
    }

    String filterOf(Row row) {
        return filters.getOrDefault(row.path(), "");
    }

    /** Shows only those of a row's children that have a text, or all of them for an empty one. */
    void setFilter(Row row, String text) {
        filters.compute(row.path(), (path, before) -> text.isEmpty() ? null : text);
        setOpen(row, true);
    }

    void setFormat(Row row, IntegerFormat format) {
        formats.keySet().removeIf(path -> startsWith(path, row.path()));
        formats.put(row.path(), format);
        show(List.copyOf(rows));
    }

    /** Puts a note under a row, until the rows are next fetched. */
    void explain(Row row, String text) {
        Row note = Row.note(row.path(), text);
        if (rows.contains(row) && !rows.contains(note)) {
            rows.add(rows.indexOf(row) + 1, note);
        }
    }

    /** It needs no session, so it works on a result that is past. */
    private void close(Row branch) {
        show(rows.stream()
                .filter(row -> row.depth() == branch.depth() || !startsWith(row.path(), branch.path()))
                .map(row -> row.path().equals(branch.path()) ? row.closed() : row)
                .toList());
    }

    private void load() {
        load(() -> {});
    }

    private void load(Runnable ifGone) {
        long latest = loads.incrementAndGet();
        BooleanSupplier isLatest = () -> loads.get() == latest;
        loader.load(session -> new RowFetcher(session, opened, filters, isLatest), fetched -> {
            if (fetched.isEmpty()) {
                ifGone.run();
            } else if (isLatest.getAsBoolean()) {
                show(fetched);
            }
        });
    }

    private void show(List<Row> fetched) {
        rows.setAll(fetched.stream().map(row -> row.in(formatOf(row.path()))).toList());
    }

    private IntegerFormat formatOf(List<String> path) {
        for (int length = path.size(); length > 0; length--) {
            IntegerFormat format = formats.get(path.subList(0, length));
            if (format != null) {
                return format;
            }
        }
        return IntegerFormat.DECIMAL;
    }

    private static boolean startsWith(List<String> path, List<String> start) {
        return path.size() >= start.size() && path.subList(0, start.size()).equals(start);
    }
}
