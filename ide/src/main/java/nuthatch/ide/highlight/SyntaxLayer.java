package nuthatch.ide.highlight;

import java.util.ArrayList;
import java.util.List;
import nuthatch.ide.document.Document;
import nuthatch.ide.editor.Styling;
import nuthatch.ide.text.Edit;
import nuthatch.vm.syntax.Highlighter;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;
import org.jspecify.annotations.Nullable;

/** The styles of a document's lines. It lexes no further down than it is asked, and remembers each line's state. */
final class SyntaxLayer implements Styling.Layer {
    private final Document document;
    /** The state in which each line starts, for as many lines as are known. */
    private final List<Highlighter.State> states = new ArrayList<>(List.of(Highlighter.State.START));

    SyntaxLayer(Document document) {
        this.document = document;
    }

    void forgetAfter(Edit edit) {
        states.subList(Math.min(states.size(), edit.start().line() + 1), states.size())
                .clear();
    }

    @Override
    public List<Styling.Span> spans(int line) {
        if (!document.origin().isScript()) {
            return List.of();
        }
        while (states.size() < line + 1) {
            lex(states.size() - 1);
        }
        List<Token> tokens = lex(line);
        var spans = new ArrayList<Styling.Span>();
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            String style = styleClass(
                    token.kind(), i + 1 < tokens.size() ? tokens.get(i + 1).kind() : TokenKind.END);
            if (style != null) {
                spans.add(new Styling.Span(token.start(), token.end(), style));
            }
        }
        return spans;
    }

    private List<Token> lex(int line) {
        Highlighter.Line lexed = Highlighter.lex(document.line(line).content(), states.get(line));
        if (states.size() == line + 1) {
            states.add(lexed.next());
        }
        return lexed.tokens();
    }

    /** Null for plain text. Each styled piece is a node on the screen, so only what helps a reader is styled. */
    private static @Nullable String styleClass(TokenKind kind, TokenKind next) {
        return switch (kind.category()) {
            case NAME -> next == TokenKind.LEFT_PAREN || next == TokenKind.NULL_SAFE_PAREN ? "function" : null;
            case KEYWORD -> "keyword";
            case CONSTANT, NUMBER -> "constant";
            // What is invalid is nearly always a string that is still being typed.
            case STRING, INVALID -> "string";
            case COMMENT, DOCUMENTATION -> "comment";
            case DIRECTIVE -> "directive";
            case OPERATOR, PUNCTUATION -> null;
        };
    }
}
