package nuthatch.debugger.session;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import nuthatch.vm.syntax.Highlighter;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;

/**
 * The name that is being typed at a prompt.
 *
 * @param receiver the code before its dot, which calls nothing; or {@link #ROOT}; or empty
 * @param prefix as much of it as has been typed
 */
public record PartialName(String receiver, String prefix) {
    /** Stands for the root table. */
    public static final String ROOT = "::";

    private static final int MOST_OFFERED = 200;

    /** What the text before the caret ends with. Empty where no name fits, as in a string, or after a call's dot. */
    public static Optional<PartialName> atEndOf(String text) {
        // One more letter makes the last token a name wherever one can be typed.
        String code = text + "x";
        List<Token> tokens = Highlighter.lex(code, Highlighter.State.START).tokens();
        int last = tokens.size() - 1;
        if (last < 0 || !isWord(tokens.get(last))) {
            return Optional.empty();
        }
        String prefix = text.substring(tokens.get(last).start());
        if (!isAny(tokens, last - 1, ".", "?.")) {
            return Optional.of(new PartialName(isAny(tokens, last - 1, ROOT) ? ROOT : "", prefix));
        }
        int first = startOfChain(tokens, last - 2);
        return first < 0
                ? Optional.empty()
                : Optional.of(new PartialName(
                        code.substring(
                                tokens.get(first).start(), tokens.get(last - 2).end()),
                        prefix));
    }

    /** The first token of the names, fields and indexes that end with a token. It is -1 if anything else is among them. */
    private static int startOfChain(List<Token> tokens, int end) {
        int at = end;
        while (at >= 0) {
            if (isAny(tokens, at, "]")) {
                at = openingBracket(tokens, at) - 1;
            } else if (!isWord(tokens.get(at))) {
                return tokens.get(at).kind() == TokenKind.STRING ? at : -1;
            } else if (isAny(tokens, at - 1, ".", "?.")) {
                at -= 2;
            } else {
                return isAny(tokens, at - 1, ROOT) ? at - 1 : at;
            }
        }
        return -1;
    }

    /** It is -1 unless the index has only what cannot change anything. */
    private static int openingBracket(List<Token> tokens, int closing) {
        int depth = 0;
        for (int at = closing; at >= 0; at--) {
            if (isAny(tokens, at, "]")) {
                depth++;
            } else if (isAny(tokens, at, "[", "?[")) {
                if (--depth == 0) {
                    return at;
                }
            } else if (!isOperand(tokens.get(at)) && !isAny(tokens, at, ".", "?.", ROOT, "+", "-", "*")) {
                return -1;
            }
        }
        return -1;
    }

    private static boolean isOperand(Token token) {
        return token.kind() == TokenKind.THIS
                || token.kind() == TokenKind.STRING
                || token.kind().category() == TokenKind.Category.NAME
                || token.kind().category() == TokenKind.Category.NUMBER;
    }

    private static boolean isWord(Token token) {
        return token.kind().category() == TokenKind.Category.NAME
                || token.kind().category() == TokenKind.Category.KEYWORD
                || token.kind() == TokenKind.THIS;
    }

    private static boolean isAny(List<Token> tokens, int index, String... spellings) {
        return index >= 0
                && Arrays.asList(spellings).contains(tokens.get(index).kind().spelling());
    }

    public boolean fits(KnownName known) {
        return known.name().toLowerCase(Locale.ROOT).contains(prefix.toLowerCase(Locale.ROOT));
    }

    /** The names that start with the prefix, the nearest first, and then those that have it further in. */
    public CompletableFuture<List<KnownName>> completions(Session session, int frameId) {
        Set<String> seen = new HashSet<>();
        return session.names(receiver, frameId)
                .thenApply(names -> names.stream()
                        .filter(this::fits)
                        .sorted(Comparator.comparing(
                                known -> !known.name().regionMatches(true, 0, prefix, 0, prefix.length())))
                        .filter(known ->
                                (KnownName.isName(known.name()) || known.name().equals("this"))
                                        && seen.add(known.name()))
                        .limit(MOST_OFFERED)
                        .toList());
    }
}
