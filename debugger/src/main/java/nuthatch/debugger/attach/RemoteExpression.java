package nuthatch.debugger.attach;

import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.inspect.Snippet;
import nuthatch.debugger.session.RequestRefused;

/**
 * What the user has typed, as the agent takes it.
 *
 * @param names those that it mentions, which the agent looks for in the frame
 * @param body that of a function which returns its value, as a byte string
 */
record RemoteExpression(List<String> names, String body) {
    static final RemoteExpression NONE = new RemoteExpression(List.of(), "");

    /** Throws a {@link RequestRefused} at a syntax error. */
    static RemoteExpression of(String code) {
        return of(Snippet.parse(code));
    }

    /** For a watch or a breakpoint. Nothing can be undone in a game, so it must not assign. */
    static RemoteExpression looking(String code) {
        Snippet snippet = Snippet.parse(code);
        if (snippet.assigns()) {
            throw new RequestRefused("it would change the game, which only the prompt may do");
        }
        return of(snippet);
    }

    private static RemoteExpression of(Snippet snippet) {
        return new RemoteExpression(List.copyOf(snippet.names()), snippet.asFunctionBody());
    }

    List<Object> words() {
        List<Object> words = new ArrayList<>(List.of(names.size()));
        words.addAll(names);
        words.add(body);
        return words;
    }
}
