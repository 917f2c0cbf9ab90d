package nuthatch.ide.problems;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.util.Subscription;
import nuthatch.ide.document.Document;
import nuthatch.ide.editor.Editor;
import nuthatch.ide.editor.EditorFeature;
import nuthatch.ide.editor.Styling;
import nuthatch.ide.layout.Labels;
import nuthatch.ide.text.Position;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.event.MouseOverTextEvent;

/** Underlines a document's problems, and explains them when the pointer rests on one. */
public final class ProblemMarks implements EditorFeature {
    private static final Duration HOVER_DELAY = Duration.ofMillis(300);
    private static final double BELOW_POINTER = 14;

    private final Problems problems;

    public ProblemMarks(Problems problems) {
        this.problems = problems;
    }

    @Override
    public Subscription install(Editor editor) {
        editor.styling().add(line -> underlines(editor.document(), line));

        CodeArea area = editor.area();
        var popup = new Popup();
        popup.setAutoHide(true);
        popup.setConsumeAutoHidingEvents(false);
        area.setMouseOverTextDelay(HOVER_DELAY);
        area.addEventHandler(MouseOverTextEvent.MOUSE_OVER_TEXT_BEGIN, event -> {
            Position position = editor.position(event.getCharacterIndex());
            List<Problem> here = problems.in(editor.document()).stream()
                    .filter(problem -> problem.covers(position))
                    .toList();
            if (!here.isEmpty()) {
                popup.getContent().setAll(explanation(here));
                Point2D pointer = event.getScreenPosition();
                popup.show(area, pointer.getX() - BELOW_POINTER, pointer.getY() + BELOW_POINTER);
            }
        });
        area.addEventHandler(MouseOverTextEvent.MOUSE_OVER_TEXT_END, event -> popup.hide());
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> popup.hide());
        area.focusedProperty().subscribe(focused -> popup.hide());
        return problems.all().subscribe(editor.styling()::refresh).and(popup::hide);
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

    private static Node explanation(List<Problem> here) {
        var box = new VBox();
        box.getStyleClass().add("hover-card");
        for (Problem problem : here) {
            box.getChildren().add(new Label(problem.message(), problem.icon().node()));
            problem.help().ifPresent(help -> box.getChildren().add(Labels.styled(help, "help")));
        }
        return box;
    }
}
