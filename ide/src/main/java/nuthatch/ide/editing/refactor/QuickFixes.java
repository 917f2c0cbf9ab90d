package nuthatch.ide.editing.refactor;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.hover.Hover;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.editing.problems.Problem;
import nuthatch.ide.editing.problems.Problems;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Progress;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.KeyNames;
import nuthatch.ide.shell.pick.Pick;
import nuthatch.ide.shell.pick.QuickPick;
import nuthatch.vm.analysis.editor.Fix;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.syntax.Diagnostic;

/** Offers the fixes for a line: in a list when asked, and as links where the pointer rests on a problem. */
public final class QuickFixes implements Hover.Provider {
    private final Workspace workspace;
    private final LanguageSupport language;
    private final Problems problems;
    private final Tasks tasks;
    private final Rewriter rewriter;
    private final Consumer<String> complain;

    public QuickFixes(
            Workspace workspace,
            LanguageSupport language,
            Problems problems,
            Tasks tasks,
            Rewriter rewriter,
            Consumer<String> complain) {
        this.workspace = workspace;
        this.language = language;
        this.problems = problems;
        this.tasks = tasks;
        this.rewriter = rewriter;
        this.complain = complain;
    }

    public Action action(EditorTabs tabs, QuickPick picks) {
        return tabs.scriptAction("Quick Fix…", editor -> offer(editor, picks))
                .icon(Icon.FIX)
                .shortcut("Shortcut+Period", "Alt+Enter");
    }

    @Override
    public CompletableFuture<Optional<Node>> describe(Document document, Position position) {
        if (problems.at(document, position).isEmpty()) {
            return completedFuture(Optional.empty());
        }
        return fixesAt(document, position)
                .thenApply(fixes -> fixes.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new VBox(4, fixes.stream().map(this::link).toArray(Node[]::new))));
    }

    private Node link(Fix fix) {
        var link = new Hyperlink(fix.title(), Icon.FIX.node());
        link.setGraphicTextGap(8);
        link.setFocusTraversable(false);
        link.setOnAction(event -> {
            link.getScene().getWindow().hide();
            apply(fix);
        });
        return link;
    }

    private void offer(Editor editor, QuickPick picks) {
        picks.choose(
                "Choose a fix",
                fixesAt(editor.document(), editor.selection().caret())
                        .thenApply(fixes -> fixes.isEmpty()
                                ? List.of(
                                        Pick.note(
                                                KeyNames.in(
                                                        editor.area(),
                                                        "No fix is known for this line. F8 goes to the next problem, and explains it.")))
                                : fixes.stream().map(this::pick).toList()));
    }

    private Pick pick(Fix fix) {
        String where = fix instanceof Fix.Create stub
                ? new Origin.OnDisk(stub.file())
                        .nameFrom(workspace.folderProperty().getValue())
                : "";
        return new Pick(Icon.FIX, fix.title(), where, () -> apply(fix));
    }

    CompletableFuture<List<Fix>> fixesAt(Document document, Position position) {
        List<Diagnostic> warnings = problems.in(document).stream()
                .filter(problem -> problem.start().position().line() == position.line())
                .map(Problem::diagnostic)
                .toList();
        return language.askProject(document, (analysis, snapshot) -> analysis.fixes(snapshot, position, warnings));
    }

    void apply(Fix fix) {
        if (fix instanceof Fix.Rewrite rewrite) {
            Tasks.forget(rewriter.apply(List.of(rewrite.change()), new Progress()));
        } else if (fix instanceof Fix.Create create) {
            Tasks.forget(tasks.inBackground(() -> {
                        create.write();
                        return create.file();
                    })
                    .handle((file, failure) -> {
                        if (failure instanceof IOException refusal) {
                            complain.accept(
                                    "Cannot create " + create.file() + ". " + IoErrorMessages.withAdvice(refusal));
                        } else if (failure != null) {
                            throw new CompletionException(failure);
                        } else {
                            workspace.open(create.file());
                            language.recheck();
                        }
                        return true;
                    }));
        }
    }
}
