package nuthatch.ide.editing.search;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.rewrite.Journal;
import nuthatch.ide.model.rewrite.Rewrite;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Prompts;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Text;

/** Searches the open folder, and replaces all through it in a way that can be taken back. */
final class ProjectSearch {
    private static final Duration PAUSE = Duration.ofMillis(250);
    private static final int MOST_FAILURES_NAMED = 8;

    final ObjectProperty<FolderSearch> sweep = new SimpleObjectProperty<>(FolderSearch.NONE);
    /** How the search is going, or why there is none. */
    final StringProperty status = new SimpleStringProperty("");
    /** What would undo the last replacement. */
    final ObservableList<Rewrite> undoing = FXCollections.observableArrayList();

    private final Workspace workspace;
    private final Replacer replacer;
    private final Tasks tasks;
    private final Prompts prompts;
    private final AtomicLong version = new AtomicLong();
    /** For each document, its edits since the search took its text. */
    private final Map<Origin, List<Edit>> edits = new HashMap<>();

    private Query query = new Query("", false, false, false);
    private String globs = "";

    ProjectSearch(Workspace workspace, Journal journal, Tasks tasks, Prompts prompts) {
        replacer = new Replacer(workspace, journal, tasks);
        this.workspace = workspace;
        this.tasks = tasks;
        this.prompts = prompts;
        workspace.watch(
                opened -> opened.onEdit(edit -> {
                    if (!query.text().isEmpty()) {
                        edits.computeIfAbsent(opened.origin(), first -> new ArrayList<>())
                                .add(edit);
                    }
                }),
                closed -> {
                    if (closed.isModified()) {
                        edits.remove(closed.origin());
                    }
                });
        workspace.folderProperty().subscribe((before, now) -> search());
    }

    /** Searches once typing has paused. */
    void lookFor(Query wanted, String inFiles) {
        query = wanted;
        globs = inFiles;
        long awaited = version.incrementAndGet();
        tasks.after(PAUSE, () -> {
            if (awaited == version.get()) {
                search();
            }
        });
    }

    void search() {
        search(found -> {});
    }

    /** Where a match is now. */
    Match locate(Origin origin, Match match) {
        Match moved = match;
        for (Edit edit : edits.getOrDefault(origin, List.of())) {
            moved = moved.movedBy(edit);
        }
        return moved;
    }

    /** Searches afresh, and asks before it changes anything. */
    void replaceAll(Template template) {
        search(found -> {
            if (!found.complete()) {
                status.set("The search stopped at a limit, so nothing was replaced. Narrow it.");
            } else if (!found.found().isEmpty()) {
                whenDone(
                        tasks.inBackground(() -> rewrites(found, template)),
                        rewrites -> confirm(found, template, rewrites));
            }
        });
    }

    void undoReplace() {
        make("Undo Replace", List.copyOf(undoing), made -> undoing.clear());
    }

    private void confirm(FolderSearch found, Template template, List<Rewrite> rewrites) {
        String question = "Replace " + found.tally() + " with "
                + (template.text().isEmpty() ? "nothing?" : "“" + template.text() + "”?");
        List<Rewrite> wanted = consentedTo(
                rewrites,
                question,
                "The files are saved, but for tabs with unsaved edits. Undo Replace puts them all back.");
        if (!wanted.isEmpty()) {
            make(
                    "Replace All",
                    wanted,
                    made -> undoing.setAll(made.stream().map(Rewrite::inverse).toList()));
        }
    }

    /** A link or a tab can bring files from outside the project into the search. */
    private List<Rewrite> consentedTo(List<Rewrite> rewrites, String question, String detail) {
        Path folder = workspace.folderProperty().getValue();
        Predicate<Rewrite> isOutside = rewrite -> folder != null
                && rewrite.origin() instanceof Origin.OnDisk file
                && !file.path().startsWith(folder);
        List<String> outside = rewrites.stream()
                .filter(isOutside)
                .map(rewrite -> rewrite.origin().fullName())
                .toList();
        if (outside.isEmpty()) {
            return prompts.confirm(question, detail, "Replace All") ? rewrites : List.of();
        }
        return switch (prompts.askAboutOutside(question, detail, outside)) {
            case EVERYWHERE -> rewrites;
            case IN_PROJECT -> rewrites.stream().filter(isOutside.negate()).toList();
            case CANCEL -> List.of();
        };
    }

    private void make(String command, List<Rewrite> rewrites, Consumer<List<Rewrite>> made) {
        Tasks.forget(replacer.make(command, rewrites).thenAccept(outcome -> {
            if (!outcome.made().isEmpty()) {
                made.accept(outcome.made());
            }
            search();
            if (!outcome.failures().isEmpty()) {
                prompts.tellFailure(
                        "Cannot change %d of %d files"
                                .formatted(rewrites.size() - outcome.made().size(), rewrites.size()),
                        outcome.failures().stream().limit(MOST_FAILURES_NAMED).collect(Collectors.joining("\n")));
            }
        }));
    }

    private static List<Rewrite> rewrites(FolderSearch sweep, Template template) throws SearchException {
        var rewrites = new ArrayList<Rewrite>();
        for (FolderSearch.Found found : sweep.found()) {
            rewrites.add(new Rewrite(
                    found.origin(), found.text(), Match.replaceAll(found.text(), found.matches(), template)));
        }
        return rewrites;
    }

    private void search(Consumer<FolderSearch> then) {
        long mine = version.incrementAndGet();
        edits.clear();
        status.set(query.text().isEmpty() ? "" : "Searching…");
        if (query.text().isEmpty()) {
            sweep.set(FolderSearch.NONE);
            return;
        }
        Query wanted = query;
        String inFiles = globs;
        Path folder = workspace.folderProperty().getValue();
        var open = new LinkedHashMap<Origin, Text>();
        workspace.documents().forEach(document -> open.put(document.origin(), document.text()));
        whenDone(
                tasks.inBackground(() -> FolderSearch.of(
                        wanted, new FileFilter(inFiles, folder), folder, open, () -> mine != version.get())),
                found -> {
                    sweep.set(found);
                    status.set((found.found().isEmpty() ? "No matches" : found.tally())
                            + (found.complete() ? "" : ", and the search stopped at a limit"));
                    then.accept(found);
                });
    }

    /** Drops the result of work that a later search has overtaken. */
    private <T> void whenDone(CompletableFuture<T> work, Consumer<T> then) {
        long mine = version.get();
        Tasks.forget(work.handle((result, failure) -> {
            if (mine != version.get()) {
                return false;
            }
            if (failure == null) {
                then.accept(result);
            } else if (failure instanceof SearchException || failure instanceof IOException) {
                sweep.set(FolderSearch.NONE);
                status.set(failure instanceof IOException refused ? IoErrorMessages.of(refused) : failure.getMessage());
            } else {
                throw new CompletionException(failure);
            }
            return true;
        }));
    }
}
