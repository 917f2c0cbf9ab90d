package nuthatch.ide.editing.highlight;

import java.util.ArrayList;
import java.util.List;
import javafx.util.Subscription;
import nuthatch.debugger.lab.editing.HostHighlighter;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.editor.Styling;

/** Colours host code. It lexes no further down than is shown, and after an edit only from there on. */
public final class HostHighlighting implements EditorFeature {
    @Override
    public Subscription install(Editor editor) {
        List<HostHighlighter.Line> lexed = new ArrayList<>();
        editor.onEdit(edit -> lexed.subList(Math.min(edit.start().line(), lexed.size()), lexed.size())
                .clear());
        editor.styling().add(line -> {
            for (int next = lexed.size(); next <= line; next++) {
                lexed.add(HostHighlighter.lex(
                        editor.document().line(next).content(),
                        next == 0
                                ? HostHighlighter.State.START
                                : lexed.get(next - 1).next()));
            }
            return lexed.get(line).pieces().stream()
                    .map(piece -> new Styling.Span(piece.start(), piece.end(), styleClass(piece.style())))
                    .filter(span -> !span.styleClass().isEmpty())
                    .toList();
        });
        return Subscription.EMPTY;
    }

    private static String styleClass(HostHighlighter.Style style) {
        return switch (style) {
            case KEYWORD -> "keyword";
            case TYPE, DIRECTIVE -> "directive";
            case FUNCTION -> "function";
            case CONSTANT, NUMBER -> "constant";
            case STRING, INVALID -> "string";
            case COMMENT -> "comment";
            case NAME, OPERATOR -> "";
        };
    }
}
