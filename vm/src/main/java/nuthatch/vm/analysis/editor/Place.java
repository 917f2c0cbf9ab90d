package nuthatch.vm.analysis.editor;

import java.nio.charset.Charset;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.syntax.ByteStrings;

/** A stretch of a draft. */
public final class Place {
    private static final int CONTEXT = 200;

    private final int from;
    private final int to;
    private final Draft draft;

    Place(Draft draft, int from, int to) {
        this.draft = draft;
        this.from = from;
        this.to = to;
    }

    public Draft draft() {
        return draft;
    }

    /** Where it begins in the draft's bytes. */
    int offset() {
        return from;
    }

    public Position start() {
        return draft.point(from);
    }

    /** Where it starts if the draft's bytes are read in some encoding. */
    public Position start(Charset charset) {
        return draft.point(from, charset);
    }

    public Position end(Charset charset) {
        return draft.point(to, charset);
    }

    public Position end() {
        return draft.point(to);
    }

    /** Whether any part of a line is in it. */
    public boolean spans(int line) {
        return from < draft.lines.start(line + 1) && draft.lines.start(line) < to;
    }

    public String text() {
        return text(from, to);
    }

    /** What comes before it on its line, without the indentation; of a very long line, only the nearest part. */
    public String before() {
        return text(Math.max(draft.lines.start(draft.lines.lineOf(from)), from - CONTEXT), from)
                .replaceFirst("^[ \t]+", "");
    }

    /** What comes after it on its line; of a very long line, only the nearest part. */
    public String after() {
        return text(to, Math.max(to, Math.min(draft.lines.end(draft.lines.lineOf(to)), to + CONTEXT)));
    }

    /** The file's name and the line, from 1. */
    @Override
    public String toString() {
        return draft.name() + ":" + (draft.lines.lineOf(from) + 1);
    }

    void replaceIn(StringBuilder code, String replacement) {
        code.replace(from, to, replacement);
    }

    private String text(int start, int end) {
        return ByteStrings.toText(draft.code().substring(start, end));
    }
}
