package nuthatch.ide.refactor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.ide.document.Document;
import nuthatch.ide.document.Marker;
import nuthatch.ide.insight.Terms;
import nuthatch.ide.workspace.Workspace;
import nuthatch.vm.analysis.editor.Change;
import nuthatch.vm.analysis.editor.Draft;

/**
 * Makes changes in one or more scripts as one step. Each script is opened and left unsaved, and Undo or Redo in any of
 * them takes the others along.
 */
public final class Rewriter {
    private final Workspace workspace;
    private final Consumer<String> complain;
    private final List<Step> steps = new ArrayList<>();

    /** {@code complain} is told what could not be done. */
    public Rewriter(Workspace workspace, Consumer<String> complain) {
        this.workspace = workspace;
        this.complain = complain;
        workspace.watch(
                opened -> opened.onEdit(edit -> steps.forEach(step -> step.follow(opened))),
                closed -> steps.removeIf(step -> step.parts.stream().noneMatch(this::isOpen)));
    }

    /** Makes all of the changes or, if any script is no longer as they expect, none. They are in the order of the text. */
    void apply(List<Change> changes) {
        Map<Draft, List<Change>> byDraft = changes.stream()
                .collect(Collectors.groupingBy(
                        change -> change.place().draft(), LinkedHashMap::new, Collectors.toList()));
        Optional<Document> active = workspace.active();
        byDraft.keySet().stream()
                .filter(draft -> workspace.find(Terms.origin(draft)).isEmpty())
                .flatMap(draft -> Stream.ofNullable(draft.file()))
                .forEach(workspace::open);
        workspace.afterRequests(() -> {
            active.filter(workspace.documents()::contains).ifPresent(workspace::activate);
            applyToOpen(byDraft);
        });
    }

    private void applyToOpen(Map<Draft, List<Change>> byDraft) {
        var byDocument = new LinkedHashMap<Document, List<Change>>();
        for (Map.Entry<Draft, List<Change>> script : byDraft.entrySet()) {
            Draft draft = script.getKey();
            Optional<Document> same = workspace
                    .find(Terms.origin(draft))
                    .filter(open -> charsetOf(draft, open).isPresent());
            if (same.isEmpty()) {
                complain.accept("Nothing was changed, because " + draft.name()
                        + " has changed meanwhile or was not opened. Try again.");
                return;
            }
            byDocument.put(same.get(), script.getValue());
        }
        var parts = new ArrayList<Part>();
        byDocument.forEach((document, changes) -> {
            long before = document.revision();
            edit(document, changes);
            parts.add(new Part(document, before, document.revision()));
        });
        if (parts.size() > 1) {
            steps.add(new Step(parts));
        }
    }

    private boolean isOpen(Part part) {
        return workspace.documents().contains(part.document);
    }

    /**
     * The encoding in which a draft has a document's text. One that was made of a tab is UTF-8, and one that was read from
     * a file is as the file is.
     */
    private static Optional<Charset> charsetOf(Draft draft, Document document) {
        String text = document.text().toString();
        return Stream.of(UTF_8, document.charset())
                .filter(charset -> draft.hasText(text, charset))
                .findFirst();
    }

    private static void edit(Document document, List<Change> changes) {
        Charset charset = charsetOf(changes.get(0).place().draft(), document).orElseThrow();
        Marker caret =
                document.markers().at(document.clamp(document.caretProperty().get()));
        // Undo leaves the caret where it was before the first edit.
        document.asOneStep(() -> {
            for (int index = changes.size() - 1; index >= 0; index--) {
                Change change = changes.get(index);
                document.replace(
                        Terms.position(change.place().start(charset)),
                        Terms.position(change.place().end(charset)),
                        change.replacement());
            }
        });
        document.caretProperty().set(caret.position());
        caret.release();
    }

    /** One document's share of a step, with its revisions on either side. */
    private record Part(Document document, long before, long after) {

        boolean isAt(boolean done) {
            return document.revision() == (done ? after : before);
        }

        /** Says whether it got there without touching any other edit. */
        boolean moveTo(boolean done) {
            if (isAt(!done)) {
                if (!done) {
                    document.undo();
                } else if (document.canRedoProperty().getValue()) {
                    document.redo();
                    if (!isAt(true)) {
                        document.undo();
                    }
                }
            }
            return isAt(done);
        }
    }

    private final class Step {
        private final List<Part> parts;
        private boolean done = true;

        Step(List<Part> parts) {
            this.parts = parts;
        }

        void follow(Document edited) {
            if (parts.stream().noneMatch(part -> part.document.equals(edited) && part.isAt(!done))) {
                return;
            }
            done = !done;
            var left = new ArrayList<String>();
            for (Part part : parts) {
                if (!(isOpen(part) ? part.moveTo(done) : part.isAt(done))) {
                    left.add(part.document.origin().name());
                }
            }
            if (!left.isEmpty()) {
                complain.accept("The change was not " + (done ? "redone" : "undone") + " in " + String.join(", ", left)
                        + ", edited or closed since. " + (done ? "Undo" : "Redo") + " makes the scripts agree again.");
            }
        }
    }
}
