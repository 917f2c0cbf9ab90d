package nuthatch.vm.analysis.editor;

import java.nio.charset.Charset;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.syntax.ByteStrings;

/** A range of text in one snapshot of a script. */
public final class SourceRange {
    private static final int CONTEXT = 200;

    private final int from;
    private final int to;
    private final ScriptSnapshot snapshot;

    SourceRange(ScriptSnapshot snapshot, int from, int to) {
        this.snapshot = snapshot;
        this.from = from;
        this.to = to;
    }

    public ScriptSnapshot snapshot() {
        return snapshot;
    }

    /** Where it begins in the snapshot's bytes. */
    int offset() {
        return from;
    }

    public Position start() {
        return snapshot.point(from);
    }

    /** Where it starts if the snapshot's bytes are read in some encoding. */
    public Position start(Charset charset) {
        return snapshot.point(from, charset);
    }

    public Position end(Charset charset) {
        return snapshot.point(to, charset);
    }

    public Position end() {
        return snapshot.point(to);
    }

    /** Whether any part of a line is in it. */
    public boolean spans(int line) {
        return from < snapshot.lines.start(line + 1) && snapshot.lines.start(line) < to;
    }

    public String text() {
        return text(from, to);
    }

    /** What comes before it on its line, without the indentation; of a very long line, only the nearest part. */
    public String before() {
        return text(Math.max(snapshot.lines.start(snapshot.lines.lineOf(from)), from - CONTEXT), from)
                .replaceFirst("^[ \t]+", "");
    }

    /** What comes after it on its line; of a very long line, only the nearest part. */
    public String after() {
        return text(to, Math.max(to, Math.min(snapshot.lines.end(snapshot.lines.lineOf(to)), to + CONTEXT)));
    }

    /** The file's name and the line, from 1. */
    @Override
    public String toString() {
        return snapshot.name() + ":" + (snapshot.lines.lineOf(from) + 1);
    }

    void replaceIn(StringBuilder code, String replacement) {
        code.replace(from, to, replacement);
    }

    private String text(int start, int end) {
        return ByteStrings.toText(snapshot.code().substring(start, end));
    }
}
