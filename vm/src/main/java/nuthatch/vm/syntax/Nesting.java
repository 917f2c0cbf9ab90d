package nuthatch.vm.syntax;

/**
 * Bounds the depth of the tree, so that the parser and whatever walks the tree can recurse. A chain such as
 * {@code a + b + c} counts too: it is parsed in a loop, but each link pushes all before it one level down.
 */
final class Nesting {
    static final int LIMIT = 1000;

    /** Brackets count for more than their depth in the tree, since each takes many frames of the Java stack. */
    static final int BRACKETS = 4;

    /** Likewise a prefix operator. */
    static final int PREFIX = 2;

    private final Tokens in;
    private int depth;
    /** The deepest level reached by what has been parsed since the last {@link #enter}. */
    private int deepest;

    Nesting(Tokens in) {
        this.in = in;
    }

    /** Goes down to parse a child. Hand the result to {@link #leave}. */
    int enter(int levels) {
        int deepestOutside = deepest;
        depth += levels;
        reach(depth);
        return deepestOutside;
    }

    void leave(int levels, int deepestOutside) {
        depth -= levels;
        deepest = Math.max(deepest, deepestOutside);
    }

    /** Makes all that has been parsed since the last {@link #enter} the child of a new node. */
    void wrap() {
        reach(deepest + 1);
    }

    private void reach(int level) {
        deepest = level;
        if (level > LIMIT && !in.isHalted()) {
            in.error("AST too big. Consider simplifying it", "give some of its parts names of their own");
            in.stop();
        }
    }
}
