package nuthatch.ide.editing.search;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.text.Bisection;
import nuthatch.ide.model.text.Selection;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Text;
import org.jspecify.annotations.Nullable;

/** The matches of a query in one document, kept up to date in the background. */
final class Finder {
    private static final Duration PAUSE = Duration.ofMillis(150);

    private final Tasks tasks;
    private final Runnable changed;
    private final AtomicLong version = new AtomicLong();
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private @Nullable Document document;
    private Query query = new Query("", false, false, false);
    private List<Match> matches = List.of();
    private String complaint = "";
    private boolean fresh = true;

    /** Calls back when a search has ended. */
    Finder(Workspace workspace, Tasks tasks, Runnable changed) {
        this.tasks = tasks;
        this.changed = changed;
        workspace.watch(opened -> opened.onEdit(edit -> edited(opened, edit)), closed -> {});
    }

    /** Sets where and what to search. With no document there are no matches. Actions that are waiting are dropped. */
    void look(@Nullable Document where, Query wanted) {
        matches = Objects.equals(where, document) ? matches : List.of();
        document = where;
        query = wanted;
        waiting.clear();
        search();
    }

    List<Match> matches() {
        return matches;
    }

    List<Match> matchesOn(Document where, int line) {
        int first = firstWhere(match -> match.end().line() >= line);
        return where.equals(document)
                ? matches.subList(
                        first, Math.max(first, firstWhere(match -> match.start().line() > line)))
                : List.of();
    }

    /** Why there are no matches, if the pattern is to blame. */
    String complaint() {
        return complaint;
    }

    /** The index of the match that is selected, or -1. */
    int indexOf(Selection selection) {
        int index = firstWhere(match -> !match.start().isBefore(selection.start()));
        boolean found = index < matches.size()
                && matches.get(index).range().equals(new Selection(selection.start(), selection.end()));
        return found ? index : -1;
    }

    /** The match some steps from a selection, going round at either end. With no steps, the first from its start. */
    Optional<Match> from(Selection selection, int steps) {
        int index = firstWhere(match -> !match.start().isBefore(selection.start()));
        int distance = steps > 0 && indexOf(selection) < 0 ? steps - 1 : steps;
        return matches.isEmpty()
                ? Optional.empty()
                : Optional.of(matches.get(Math.floorMod(index + distance, matches.size())));
    }

    /**
     * Runs an action, such as Find Next, once the matches are up to date with the text. So quick keys are not lost, and
     * do not act on old matches.
     */
    void whenFresh(Runnable step) {
        waiting.add(step);
        takeSteps();
    }

    /** Runs an action after those that are waiting, or at once if there are none. */
    void afterSteps(Runnable action) {
        if (waiting.isEmpty()) {
            action.run();
        } else {
            waiting.add(action);
        }
    }

    private void takeSteps() {
        while (fresh && !waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    private void edited(Document where, Edit edit) {
        if (where.equals(document) && !query.text().isEmpty()) {
            matches = matches.stream().map(match -> match.movedBy(edit)).toList();
            fresh = false;
            long awaited = version.incrementAndGet();
            tasks.after(waiting.isEmpty() ? PAUSE : Duration.ZERO, () -> {
                if (awaited == version.get()) {
                    search();
                }
            });
        }
    }

    private void search() {
        long mine = version.incrementAndGet();
        if (document == null || query.text().isEmpty()) {
            found(List.of(), "");
            return;
        }
        fresh = false;
        Text text = document.text();
        Query wanted = query;
        Tasks.forget(tasks.inBackground(
                        () -> Match.findAll(wanted.compile(), text, Match.MOST, () -> mine != version.get()))
                .handle((result, failure) -> {
                    if (failure != null && !(failure instanceof SearchException)) {
                        throw new CompletionException(failure);
                    }
                    if (mine == version.get()) {
                        found(
                                requireNonNullElse(result, List.of()),
                                failure instanceof SearchException refusal ? refusal.reason() : "");
                    }
                    return true;
                }));
    }

    private void found(List<Match> result, String reason) {
        matches = result;
        complaint = reason;
        fresh = true;
        changed.run();
        takeSteps();
    }

    /** The index of the first match that passes a test, by bisection. Once a match passes it, all later ones must. */
    private int firstWhere(Predicate<Match> test) {
        return Bisection.firstWhere(matches.size(), index -> test.test(matches.get(index)));
    }
}
