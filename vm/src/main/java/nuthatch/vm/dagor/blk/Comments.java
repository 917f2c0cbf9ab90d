package nuthatch.vm.dagor.blk;

import java.util.ArrayList;
import java.util.List;

/**
 * Keeps the comments of a text in its blocks, if asked to. One that goes with a parameter becomes a string parameter, and
 * one that goes with a sub-block becomes a sub-block that holds such a parameter. Their names say what kind they are.
 */
final class Comments {
    private static final String PREFIX = "@\f";
    private static final String LINE_BEFORE = PREFIX + (char) 0x01;
    private static final String BLOCK_BEFORE = PREFIX + (char) 0x02;
    private static final String LINE_AFTER = PREFIX + (char) 0x11;
    private static final String BLOCK_AFTER = PREFIX + (char) 0x12;

    /** A kind of statement. */
    enum Statement {
        NONE,
        PARAMETER,
        BLOCK
    }

    private record Comment(String name, String text) {}

    private final boolean kept;

    /** Comments that have been read, and will be stored with the next statement. */
    private final List<Comment> pending = new ArrayList<>();

    private BlkBlock block;
    private Statement last = Statement.NONE;
    private boolean onNewLine;

    Comments(boolean kept, BlkBlock root) {
        this.kept = kept;
        block = root;
    }

    static boolean isComment(String name) {
        return name.startsWith(PREFIX);
    }

    /** Whether it stood on the line of the statement before it. */
    static boolean isTrailing(String name) {
        return name.equals(LINE_AFTER) || name.equals(BLOCK_AFTER);
    }

    /** The comment as it is written. */
    static String spell(String name, String text) {
        return name.equals(BLOCK_BEFORE) || name.equals(BLOCK_AFTER) ? "/*" + text + "*/" : "//" + text;
    }

    boolean areKept() {
        return kept;
    }

    void found(String text, boolean delimited) {
        if (!kept) {
            return;
        }
        if (onNewLine || last == Statement.NONE) {
            pending.add(new Comment(delimited ? BLOCK_BEFORE : LINE_BEFORE, text));
        } else {
            store(new Comment(delimited ? BLOCK_AFTER : LINE_AFTER, text), last);
        }
    }

    void lineEnded() {
        onNewLine = true;
    }

    /** Call it before a statement. Stores the pending comments. */
    void before(Statement statement) {
        pending.forEach(comment -> store(comment, statement));
        pending.clear();
    }

    /** Call it after a statement, with the block in which the text goes on. */
    void after(Statement statement, BlkBlock current) {
        block = current;
        last = statement;
        onNewLine &= statement == Statement.BLOCK;
    }

    private void store(Comment comment, Statement beside) {
        BlkBlock holder = beside == Statement.BLOCK ? block.addBlock(comment.name) : block;
        holder.add(comment.name, BlkValue.string(comment.text));
    }
}
