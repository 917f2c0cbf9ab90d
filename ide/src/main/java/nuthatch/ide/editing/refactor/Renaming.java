package nuthatch.ide.editing.refactor;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.language.LanguageConversions;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.task.Progress;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Focus;
import nuthatch.ide.shell.notice.ProgressNotices;
import nuthatch.ide.shell.pick.Pick;
import nuthatch.ide.shell.pick.QuickPick;
import nuthatch.vm.analysis.editor.RefactoringException;
import nuthatch.vm.analysis.editor.Rename;
import nuthatch.vm.analysis.editor.TextEdit;
import nuthatch.vm.analysis.text.Position;

/** Asks for a new name, shows every line as it would become, and then renames. */
public final class Renaming {
    private static final Pattern NAME = Pattern.compile("\\w+");
    private static final String PROMPT = "New name";
    private static final String OTHERWISE = "To change the text all the same, use Find and Replace in Project.";

    private final LanguageSupport language;
    private final Tasks tasks;
    private final QuickPick picks;
    private final Rewriter rewriter;
    private final ProgressNotices progressNotices;
    private final Consumer<String> complain;

    public Renaming(
            LanguageSupport language,
            Tasks tasks,
            QuickPick picks,
            Rewriter rewriter,
            ProgressNotices progressNotices,
            Consumer<String> complain) {
        this.language = language;
        this.tasks = tasks;
        this.picks = picks;
        this.rewriter = rewriter;
        this.progressNotices = progressNotices;
        this.complain = complain;
    }

    public Action action(EditorTabs tabs) {
        return tabs.scriptAction("Rename Symbol…", this::begin).shortcut("F2");
    }

    /** The box opens before the uses have been found, or the new name would be typed into the script. */
    private void begin(Editor editor) {
        editor.area().requestFocus();
        Position caret = editor.selection().caret();
        CompletableFuture<Function<String, List<Pick>>> rows =
                language.askProject(editor.document(), (analysis, snapshot) -> {
                    try {
                        return rowsFor(editor, analysis.rename(snapshot, caret), Map.of());
                    } catch (RefactoringException refusal) {
                        return typed -> Stream.of(refusal.reason(), OTHERWISE)
                                .flatMap(text -> Pick.notes(text).stream())
                                .toList();
                    }
                });
        picks.open(
                PROMPT,
                nameAt(editor.document().line(caret.line()).content(), caret.column()),
                typed -> rows.thenApply(found -> found.apply(typed)));
    }

    private static String nameAt(String line, int column) {
        return NAME.matcher(line)
                .results()
                .filter(name -> name.start() <= column && column <= name.end())
                .map(MatchResult::group)
                .findFirst()
                .orElse("");
    }

    private Function<String, List<Pick>> rowsFor(Editor editor, Rename rename, Map<String, String> refused) {
        return typed -> {
            String name = typed.strip();
            Optional<String> objection = Optional.ofNullable(refused.get(name)).or(() -> rename.objectionTo(name));
            return rows(editor, rename, name, objection);
        };
    }

    private List<Pick> rows(Editor editor, Rename rename, String name, Optional<String> objection) {
        List<TextEdit> changes = rename.preview(objection.isPresent() ? rename.name() : name);
        Runnable effect = objection.isPresent() ? null : () -> finish(editor, rename, name);
        String count =
                LanguageConversions.count(changes.stream().map(TextEdit::place).toList(), "place");
        var rows = new ArrayList<Pick>();
        rows.addAll(objection
                .map(Pick::notes)
                .orElse(List.of(new Pick(Icon.EDIT, "Rename " + count, "", "Enter", effect))));
        rename.reservation().ifPresent(reason -> {
            rows.add(Pick.note("The export keeps its name, because"));
            rows.addAll(Pick.notes(reason));
        });
        int written = effect == null ? 0 : rewriter.toBeWritten(changes).size();
        if (written > 0) {
            rows.addAll(Pick.notes(
                    "%,d scripts are too many to open, so the change will be saved at once. Undo takes it back."
                            .formatted(written)));
        }
        List<TextEdit> shown = changes.stream()
                .limit(QuickPick.MOST_ROWS)
                .map(change -> effect == null
                        ? new TextEdit(change.place(), change.place().text())
                        : change)
                .toList();
        for (PreviewLine line : PreviewLine.of(shown)) {
            String place = line.place().toString();
            rows.add(
                    effect == null
                            ? Pick.note(place + "   " + line.text())
                            : new Pick(null, place, line.text(), effect));
        }
        return rows;
    }

    private void finish(Editor editor, Rename rename, String name) {
        var progress = new Progress();
        progressNotices.follow(
                "Renaming " + rename.name() + " to " + name, progress, new Action("Cancel", progress::cancel));
        long revision = editor.document().revision();
        Consumer<String> refuse = reason -> {
            // The box would take the keys of someone who has gone on working.
            if (Focus.isIn(editor.area()) && editor.document().revision() == revision) {
                picks.ask(PROMPT, name, rowsFor(editor, rename, Map.of(name, reason)));
            } else {
                complain.accept(rename.name() + " was not renamed. " + reason);
            }
        };
        Tasks.forget(tasks.<Supplier<CompletableFuture<?>>>inBackground(() -> {
                    try {
                        List<TextEdit> changes = rename.changes(name);
                        return () -> rewriter.apply(changes, progress);
                    } catch (RefactoringException refusal) {
                        return () -> completedFuture(refusal.reason()).thenAccept(refuse);
                    }
                })
                .thenCompose(next -> progress.isCancelled()
                        ? completedFuture(true)
                        : next.get().thenApply(done -> true))
                .whenComplete((done, fault) -> progress.finish()));
    }
}
