package nuthatch.debugger.attach;

import java.util.ArrayList;
import java.util.List;
import nuthatch.debugger.inspect.Snippet;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.syntax.ByteStrings;

/**
 * What the user has typed, as the agent takes it.
 *
 * @param names those that it mentions, which the agent looks for in the frame
 * @param body that of a function which returns its value or, for an agent with a parser, just what was typed. It is a
 *     byte string
 */
record RemoteExpression(List<String> names, String body) {
    static final RemoteExpression NONE = new RemoteExpression(List.of(), "");

    /** Throws a {@link RequestRefused} at a syntax error. */
    static RemoteExpression of(String code, AgentLink link) {
        Snippet snippet = Snippet.parse(code);
        return link.has(Messages.PARSER) ? new RemoteExpression(List.of(), ByteStrings.fromText(code)) : of(snippet);
    }

    /** For a watch or a breakpoint. Only an agent with a parser can undo it; for any other it must not assign. */
    static RemoteExpression looking(String code, AgentLink link) {
        if (link.has(Messages.PARSER)) {
            return of(code, link);
        }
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
