package nuthatch.vm.stdlib.text;

import java.util.List;

/**
 * A parsed pattern. Parentheses that capture nothing leave no trace, and a sequence or a choice has at least two
 * parts.
 */
sealed interface RegexpNode {
    /** A literal, a dot or a class. */
    record OneOf(ByteSet members) implements RegexpNode {}

    /** {@code \m()}: from an opening byte to the closing byte that pairs with it. */
    record Balanced(char open, char close) implements RegexpNode {}

    enum Anchor implements RegexpNode {
        START,
        END,
        WORD_BOUNDARY,
        NOT_WORD_BOUNDARY
    }

    record Sequence(List<RegexpNode> parts) implements RegexpNode {}

    record Choice(List<RegexpNode> alternatives) implements RegexpNode {}

    record Group(int number, RegexpNode body) implements RegexpNode {}

    record Repeat(RegexpNode body, Bounds bounds) implements RegexpNode {}

    record Bounds(int min, int max) {
        static final int UNLIMITED = Integer.MAX_VALUE;
    }
}
