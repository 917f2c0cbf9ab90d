package nuthatch.ide.debugging.variables;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.debugging.session.FrameFocus;
import nuthatch.ide.debugging.session.Futures;

/** The visible rows of a tree of values. What is open is remembered by name, and so lasts from one stop to the next. */
public final class VariableTree {
    private final DebugModel debugger;
    private final BiFunction<FrameFocus, RowFetcher, CompletableFuture<List<Row>>> roots;
    private final Map<List<String>, Boolean> opened = new HashMap<>();
    private final ObservableList<Row> rows = FXCollections.observableArrayList();
    private long loads;

    private VariableTree(DebugModel debugger, BiFunction<FrameFocus, RowFetcher, CompletableFuture<List<Row>>> roots) {
        this.debugger = debugger;
        this.roots = roots;
    }

    /** The watches and the scopes of whichever frame has the focus. */
    public static VariableTree ofFocus(DebugModel debugger, Watches watches) {
        var tree = new VariableTree(
                debugger,
                (focus, fetcher) -> Futures.concat(List.of(
                        fetcher.watches(watches.all().getValue(), focus.frame().id()),
                        fetcher.scopes(focus.frame().id()))));
        watches.all().subscribe((before, now) -> tree.load());
        return following(debugger, tree);
    }

    /** As {@link #ofFocus}, with no watches. */
    public static VariableTree ofScopes(DebugModel debugger) {
        return following(
                debugger,
                new VariableTree(
                        debugger,
                        (focus, fetcher) -> fetcher.scopes(focus.frame().id())));
    }

    private static VariableTree following(DebugModel debugger, VariableTree tree) {
        debugger.focus().subscribe(focus -> {
            if (focus == null) {
                tree.rows.clear();
            }
            tree.load();
        });
        return tree;
    }

    /** One value, for as long as the stop that it comes from. */
    public static VariableTree of(DebugModel debugger, DebugVariable variable) {
        var tree = new VariableTree(debugger, (focus, fetcher) -> fetcher.root(variable));
        tree.load();
        return tree;
    }

    public ObservableList<Row> rows() {
        return rows;
    }

    public void setOpen(Row row, boolean open) {
        opened.put(row.path(), open);
        load();
    }

    private void load() {
        long latest = ++loads;
        debugger.look((session, focus) -> roots.apply(focus, new RowFetcher(session, opened)), fetched -> {
            if (latest == loads) {
                rows.setAll(fetched);
            }
        });
    }
}
