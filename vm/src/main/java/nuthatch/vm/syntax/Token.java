package nuthatch.vm.syntax;

/**
 * A token as an editor sees it.
 *
 * @param start the offset of its first char in the text given to the {@link Highlighter}
 * @param end the offset after its last char
 */
public record Token(TokenKind kind, int start, int end) {}
