package nuthatch.vm.syntax;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads names and keywords. It remembers recent ones, so that most uses of a name share one String, which is then hashed
 * once and compared by identity.
 */
final class WordReader {
    record Word(String text, TokenKind kind) {}

    private static final Map<String, TokenKind> KEYWORDS = keywords();
    private static final int CHARS_PER_RECENT_WORD = 16;
    private static final int MOST_RECENT_WORDS = 1024;

    private final Characters in;

    /** By their hashes; a word takes the place of any other. */
    private final @Nullable Word[] recent;

    WordReader(Characters in) {
        this.in = in;
        recent = new Word[Integer.highestOneBit(Math.min(in.limit() / CHARS_PER_RECENT_WORD + 1, MOST_RECENT_WORDS))];
    }

    private static Map<String, TokenKind> keywords() {
        Map<String, TokenKind> keywords = new HashMap<>();
        for (TokenKind kind : TokenKind.values()) {
            String spelling = kind.spelling();
            if (spelling != null && Words.startsWord(spelling.charAt(0))) {
                keywords.put(spelling, kind);
            }
        }
        return Map.copyOf(keywords);
    }

    Word read() {
        int start = in.position();
        int place = in.skipWord() & (recent.length - 1);
        Word word = recent[place];
        if (word == null || !in.hasPassed(word.text, start)) {
            String text = in.textFrom(start);
            word = new Word(text, KEYWORDS.getOrDefault(text, TokenKind.IDENTIFIER));
            recent[place] = word;
        }
        return word;
    }
}
