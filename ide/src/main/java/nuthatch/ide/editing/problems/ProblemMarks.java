package nuthatch.ide.editing.problems;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.editor.Styling;
import nuthatch.ide.editing.hover.Hover;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.shell.layout.Labels;
import nuthatch.vm.analysis.text.Position;

/** Underlines a document's problems, and explains them when the pointer rests on one. */
public final class ProblemMarks implements EditorFeature, Hover.Provider {
    private final Problems problems;

    public ProblemMarks(Problems problems) {
        this.problems = problems;
    }

    @Override
    public Subscription install(Editor editor) {
        editor.styling().add(line -> underlines(editor.document(), line));
        return problems.all().subscribe(editor.styling()::refresh);
    }

    @Override
    public CompletableFuture<Optional<Node>> describe(Document document, Position position) {
        List<Problem> here = problems.at(document, position);
        return completedFuture(here.isEmpty() ? Optional.empty() : Optional.of(explanation(here)));
    }

    private List<Styling.Span> underlines(Document document, int line) {
        var spans = new ArrayList<Styling.Span>();
        for (Problem problem : problems.in(document)) {
            Position start = problem.start().position();
            Position end = problem.end().position();
            if (start.line() <= line && line <= end.line()) {
                spans.add(new Styling.Span(
                        start.line() == line ? start.column() : 0,
                        end.line() == line ? end.column() : Integer.MAX_VALUE,
                        "problem-" + problem.diagnostic().severity().name().toLowerCase(Locale.ROOT)));
            }
        }
        return spans;
    }

    static Node explanation(List<Problem> here) {
        var box = new VBox();
        box.getStyleClass().add("explanation");
        for (Problem problem : here) {
            box.getChildren().add(new Label(problem.message(), problem.icon().node()));
            problem.help().ifPresent(help -> box.getChildren().add(Labels.styled(help, "help")));
            problem.rule().ifPresent(rule -> box.getChildren().add(Labels.styled(rule, "help")));
        }
        return box;
    }
}
