package nuthatch.vm.stdlib.text;

import java.util.function.IntToLongFunction;

/** An immutable set of bytes. It never holds NUL, which ends a text as it does in C. */
final class ByteSet {
    static final ByteSet NONE = new ByteSet(word -> 0);
    static final ByteSet ALL = NONE.complement();
    static final ByteSet DIGIT = range('0', '9');
    static final ByteSet HEX_DIGIT = DIGIT.union(range('a', 'f')).union(range('A', 'F'));
    static final ByteSet LOWER = range('a', 'z');
    static final ByteSet UPPER = range('A', 'Z');
    static final ByteSet LETTER = LOWER.union(UPPER);
    static final ByteSet WORD = LETTER.union(DIGIT).union(of('_'));
    static final ByteSet SPACE = range('\t', '\r').union(of(' '));
    static final ByteSet CONTROL = range(0, 0x1F).union(of(0x7F));
    static final ByteSet PRINTABLE = range(' ', '~');
    static final ByteSet PUNCTUATION =
            range('!', '/').union(range(':', '@')).union(range('[', '`')).union(range('{', '~'));

    private final long[] words = new long[256 / Long.SIZE];

    private ByteSet(IntToLongFunction wordAt) {
        for (int word = 0; word < words.length; word++) {
            words[word] = wordAt.applyAsLong(word);
        }
        words[0] &= ~1L;
    }

    static ByteSet of(int member) {
        return range(member, member);
    }

    static ByteSet anyOf(String members) {
        ByteSet set = NONE;
        for (int index = 0; index < members.length(); index++) {
            set = set.union(of(members.charAt(index)));
        }
        return set;
    }

    /** The bytes from {@code first} to {@code last} inclusive. Bounds may lie outside 0 to 255. */
    static ByteSet range(int first, int last) {
        return new ByteSet(word -> lowBits(last + 1 - word * Long.SIZE) & ~lowBits(first - word * Long.SIZE));
    }

    private static long lowBits(int count) {
        return count >= Long.SIZE ? -1L : (1L << Math.max(count, 0)) - 1;
    }

    ByteSet union(ByteSet other) {
        return new ByteSet(word -> words[word] | other.words[word]);
    }

    ByteSet intersection(ByteSet other) {
        return new ByteSet(word -> words[word] & other.words[word]);
    }

    ByteSet complement() {
        return new ByteSet(word -> ~words[word]);
    }

    boolean contains(char value) {
        return (words[value / Long.SIZE] >>> value & 1) != 0;
    }

    /** How many members follow one another in {@code text} from {@code start} on, counting no more than {@code limit}. */
    int span(String text, int start, int limit) {
        int stop = start + Math.min(limit, text.length() - start);
        int index = start;
        while (index < stop && contains(text.charAt(index))) {
            index++;
        }
        return index - start;
    }
}
