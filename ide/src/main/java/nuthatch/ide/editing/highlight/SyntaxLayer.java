package nuthatch.ide.editing.highlight;

import java.util.ArrayList;
import java.util.List;
import nuthatch.ide.editing.editor.Styling;
import nuthatch.ide.model.document.Document;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;
import org.jspecify.annotations.Nullable;

/** The styles of a document's tokens. */
public final class SyntaxLayer implements Styling.Layer {
    private final Document document;

    public SyntaxLayer(Document document) {
        this.document = document;
    }

    @Override
    public List<Styling.Span> spans(int line) {
        if (!document.origin().isScript()) {
            return List.of();
        }
        List<Token> tokens = document.tokens().on(line);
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
