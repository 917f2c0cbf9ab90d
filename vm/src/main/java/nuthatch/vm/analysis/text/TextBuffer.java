package nuthatch.vm.analysis.text;

import java.util.ArrayList;
import java.util.List;

/** The lines of a script that is being edited, and their tokens. One thread at a time may use it. */
public final class TextBuffer implements TextDocument {
    private final List<Line> lines;
    private final LineTokens tokens = new LineTokens(this::line);

    public TextBuffer(Text text) {
        lines = new ArrayList<>(text.lines());
    }

    @Override
    public int lineCount() {
        return lines.size();
    }

    @Override
    public Line line(int index) {
        return lines.get(index);
    }

    @Override
    public boolean isScript() {
        return true;
    }

    @Override
    public LineTokens tokens() {
        return tokens;
    }

    /** A snapshot, which any thread may read. */
    public Text text() {
        return new Text(lines);
    }

    public Text text(Position start, Position end) {
        var piece = new ArrayList<>(lines.subList(start.line(), end.line()));
        piece.add(new Line(line(end.line()).content().substring(0, end.column()), ""));
        Line first = piece.get(0);
        piece.set(0, new Line(first.content().substring(start.column()), first.ending()));
        return new Text(piece);
    }

    public void apply(Edit edit) {
        Position start = edit.start();
        Position end = edit.removedEnd();
        var changed = new ArrayList<>(edit.inserted().lines());
        Line first = changed.get(0);
        String head = line(start.line()).content().substring(0, start.column());
        changed.set(0, new Line(head + first.content(), first.ending()));
        int last = changed.size() - 1;
        String tail = line(end.line()).content().substring(end.column());
        changed.set(
                last,
                new Line(changed.get(last).content() + tail, line(end.line()).ending()));
        lines.subList(start.line(), end.line() + 1).clear();
        lines.addAll(start.line(), changed);

        tokens.forget(edit);
    }
}
