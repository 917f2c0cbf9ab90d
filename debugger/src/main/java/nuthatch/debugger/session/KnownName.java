package nuthatch.debugger.session;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import nuthatch.vm.syntax.Highlighter;
import nuthatch.vm.syntax.Token;
import nuthatch.vm.syntax.TokenKind;
import nuthatch.vm.syntax.Words;

/**
 * A name that code can use at a pause.
 *
 * @param type that of its value, as in a {@link DebugVariable}
 */
public record KnownName(String name, String type) {
    private static final int MOST_FETCHED = 2000;

    public boolean isFunction() {
        return type.endsWith("function");
    }

    /** Whether a text can stand as a variable, after a dot, or as a bare key. */
    public static boolean isName(String text) {
        // Alone, `base` is lexed as a name, but in 4.38 it cannot follow a dot.
        List<Token> tokens = Words.isWord(text) && !text.equals(TokenKind.BASE.spelling())
                ? Highlighter.lex(text, Highlighter.State.START).tokens()
                : List.of();
        return tokens.size() == 1 && tokens.get(0).kind().category() == TokenKind.Category.NAME;
    }

    /** The names that a target shows in its trees of values. */
    static CompletableFuture<List<KnownName>> shownBy(Session session, String receiver, int frameId) {
        if (!receiver.isEmpty() && !receiver.equals(PartialName.ROOT)) {
            return session.peek(receiver, frameId)
                    .thenCompose(owner -> owner.type().endsWith("function")
                            ? completedFuture(List.of())
                            : childrenOf(session, owner));
        }
        return session.scopes(frameId)
                .thenCompose(scopes -> receiver.isEmpty()
                        ? childrenOf(session, scopes.locals())
                                .thenCombine(
                                        childrenOf(session, scopes.freeVariables()),
                                        (locals, free) -> Stream.concat(locals.stream(), free.stream())
                                                .toList())
                        : childrenOf(session, scopes.globals()));
    }

    private static CompletableFuture<List<KnownName>> childrenOf(Session session, DebugVariable parent) {
        return session.children(parent.id(), 0, parent.indexed() ? 0 : Math.min(parent.children(), MOST_FETCHED))
                .thenApply(page -> page.items().stream()
                        .map(child -> new KnownName(child.name(), child.type()))
                        .toList());
    }
}
