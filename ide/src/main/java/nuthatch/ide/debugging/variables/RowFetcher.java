package nuthatch.ide.debugging.variables;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static nuthatch.ide.debugging.variables.Row.below;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.debugger.session.CellInfo;
import nuthatch.debugger.session.DebugVariable;
import nuthatch.debugger.session.ListPage;
import nuthatch.debugger.session.Matches;
import nuthatch.debugger.session.Session;
import nuthatch.ide.debugging.session.Answer;
import nuthatch.ide.debugging.session.Futures;
import nuthatch.ide.debugging.variables.Row.Fold;
import nuthatch.ide.debugging.variables.Row.Kind;
import org.jspecify.annotations.Nullable;

/** Fetches the rows that one state of a tree shows, and nothing that is folded away. It runs on any thread. */
final class RowFetcher {
    /** No row has more children than this; a longer list is cut into ranges, and those into ranges. */
    static final int PAGE = 100;

    static final List<String> WATCHES = List.of("Watches");

    private static final int SHARERS_NAMED = 8;

    private final Session session;
    private final Map<List<String>, Boolean> opened;
    private final Map<List<String>, String> filters;
    private final BooleanSupplier isWanted;

    /** Once its rows are no longer wanted, it gives up a long search. */
    RowFetcher(
            Session session,
            Map<List<String>, Boolean> opened,
            Map<List<String>, String> filters,
            BooleanSupplier isWanted) {
        this.filters = Map.copyOf(filters);
        this.isWanted = isWanted;
        this.session = session;
        this.opened = Map.copyOf(opened);
    }

    CompletableFuture<List<Row>> scopes(int frameId) {
        return session.scopes(frameId)
                .thenCompose(scopes -> Futures.concat(List.of(
                        scope(scopes.locals(), true),
                        scope(scopes.freeVariables(), true),
                        scope(scopes.globals(), false))));
    }

    CompletableFuture<List<Row>> watches(List<String> expressions, int frameId) {
        return expressions.isEmpty()
                ? completedFuture(List.of())
                : branch(
                        WATCHES,
                        Kind.SECTION,
                        null,
                        true,
                        () -> Futures.flatMap(
                                expressions,
                                expression -> Answer.to(session.peek(expression, frameId))
                                        .thenCompose(answer -> watch(below(WATCHES, expression), answer))));
    }

    /** One value as a tree of its own. */
    CompletableFuture<List<Row>> root(DebugVariable variable, boolean openAtFirst) {
        return value(List.of(variable.name()), Kind.VALUE, variable, openAtFirst);
    }

    private CompletableFuture<List<Row>> scope(DebugVariable scope, boolean openAtFirst) {
        List<String> path = List.of(scope.name());
        return scope.children() == 0
                ? completedFuture(List.of(new Row(path, Kind.SECTION, Fold.NONE, null, "none")))
                : branch(path, Kind.SECTION, null, openAtFirst, () -> contents(path, scope));
    }

    private CompletableFuture<List<Row>> watch(List<String> path, Answer<DebugVariable> answer) {
        return answer.given()
                .map(variable -> value(path, Kind.WATCH, variable, false))
                .orElse(completedFuture(List.of(new Row(path, Kind.WATCH, Fold.NONE, null, answer.refusal()))));
    }

    private CompletableFuture<List<Row>> value(
            List<String> path, Kind kind, DebugVariable variable, boolean openAtFirst) {
        if (variable.children() == 0 && variable.cell() == null) {
            return completedFuture(List.of(new Row(path, kind, Fold.NONE, variable, "")));
        }
        return branch(
                path,
                kind,
                variable,
                openAtFirst,
                () -> Futures.concat(List.of(home(path, variable), contents(path, variable))));
    }

    private CompletableFuture<List<Row>> branch(
            List<String> path,
            Kind kind,
            @Nullable DebugVariable variable,
            boolean openAtFirst,
            Supplier<CompletableFuture<List<Row>>> contents) {
        boolean open = opened.getOrDefault(path, openAtFirst);
        var head = completedFuture(List.of(new Row(path, kind, open ? Fold.OPEN : Fold.CLOSED, variable, "")));
        return open ? Futures.concat(List.of(head, contents.get())) : head;
    }

    private CompletableFuture<List<Row>> contents(List<String> path, DebugVariable parent) {
        String filter = filters.get(path);
        if (filter == null) {
            return children(path, parent, 0, parent.children());
        }
        return search(parent, filter, new Matches(List.of(), 0)).thenCompose(found -> {
            String count = found.items().size() + (found.next() < parent.children() ? "+" : "");
            Row note = Row.note(
                    path, String.format(Locale.ENGLISH, "Filter “%s”: %s of %,d", filter, count, parent.children()));
            return Futures.concat(List.of(completedFuture(List.of(note)), matches(path, parent, filter, found)));
        });
    }

    /** A page of matches, and then a row that searches on when it is opened. */
    private CompletableFuture<List<Row>> matches(
            List<String> path, DebugVariable parent, String filter, Matches found) {
        var page = Futures.flatMap(found.items(), child -> value(below(path, child.name()), Kind.VALUE, child, false));
        if (found.next() >= parent.children()) {
            return page;
        }
        List<String> rest = below(path, "More with " + filter + " from " + found.next());
        var more = opened.getOrDefault(rest, false)
                ? search(parent, filter, new Matches(List.of(), found.next()))
                        .thenCompose(next -> matches(path, parent, filter, next))
                : completedFuture(List.of(new Row(rest, Kind.RANGE, Fold.CLOSED, null, "Search on")));
        return Futures.concat(List.of(page, more));
    }

    /** It asks for one stretch at a time, so that a step need not wait for the end of a long list. */
    private CompletableFuture<Matches> search(DebugVariable parent, String filter, Matches soFar) {
        if (soFar.items().size() == PAGE || soFar.next() >= parent.children() || !isWanted.getAsBoolean()) {
            return completedFuture(soFar);
        }
        return session.filter(parent, filter, soFar.next(), PAGE - soFar.items().size())
                .thenCompose(more -> search(
                        parent,
                        filter,
                        new Matches(
                                Stream.concat(soFar.items().stream(), more.items().stream())
                                        .toList(),
                                more.next())));
    }

    private CompletableFuture<List<Row>> children(List<String> path, DebugVariable parent, int start, int count) {
        if (count <= PAGE) {
            return session.children(parent.id(), start, count)
                    .thenCompose(page -> Futures.flatMap(
                            page.items(),
                            child -> value(below(path, child.name()), Kind.VALUE, child, isOutcome(path, child))));
        }
        int size = rangeSize(count);
        List<Integer> offsets = IntStream.rangeClosed(0, (count - 1) / size)
                .mapToObj(index -> index * size)
                .toList();
        return Futures.flatMap(offsets, offset -> {
            int first = start + offset;
            int length = Math.min(size, count - offset);
            // The range's key uses its full size, not its true end, so that it stays open while the list grows.
            List<String> range = below(path, "[" + first + " … " + (first + size - 1L) + "]");
            return branch(
                            range,
                            Kind.RANGE,
                            null,
                            first == 0 && !parent.indexed(),
                            () -> children(range, parent, first, length))
                    .thenApply(rows -> titled(rows, "[" + first + " … " + (first + length - 1) + "]"));
        });
    }

    private static List<Row> titled(List<Row> range, String title) {
        var rows = new ArrayList<>(range);
        Row head = rows.get(0);
        rows.set(0, new Row(head.path(), head.kind(), head.fold(), null, title));
        return rows;
    }

    private static int rangeSize(int count) {
        int size = PAGE;
        while ((count - 1) / size >= PAGE) {
            size *= PAGE;
        }
        return size;
    }

    /** Whether a child is the thrown value, which is listed among the locals under a name that no variable can have. */
    private static boolean isOutcome(List<String> scope, DebugVariable child) {
        return scope.size() == 1 && child.name().equals("(thrown)");
    }

    /** Where a captured variable lives, and who shares it. */
    private CompletableFuture<List<Row>> home(List<String> path, DebugVariable variable) {
        CellInfo cell = variable.cell();
        if (cell == null) {
            return completedFuture(List.of());
        }
        String where = cell.state() instanceof CellInfo.Open open
                ? "Open: in slot " + open.index() + " of " + open.frame().name()
                : "Closed: it has left the stack";
        return Answer.to(session.sharers(variable.id(), 0, SHARERS_NAMED))
                .thenApply(
                        sharers -> Stream.concat(Stream.of(where), sharers.given().map(RowFetcher::describe).stream())
                                .map(note -> Row.note(path, note))
                                .toList());
    }

    private static String describe(ListPage<DebugVariable> sharers) {
        String names = sharers.items().stream().map(DebugVariable::name).collect(Collectors.joining(", "));
        int more = sharers.total() - sharers.items().size();
        return sharers.total() == 0
                ? "No closure has it any more"
                : (sharers.total() == 1 ? "Captured by " : "Shared by ")
                        + names
                        + (more > 0 ? " and " + more + " more" : "");
    }
}
