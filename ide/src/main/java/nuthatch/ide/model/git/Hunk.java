package nuthatch.ide.model.git;

import java.util.List;
import java.util.stream.Collectors;
import nuthatch.ide.model.document.Document;
import nuthatch.vm.analysis.text.Position;

/** The lines of a text from {@code start} up to {@code end}, which stand where its last commit has {@code old}. */
public record Hunk(int start, int end, List<String> old) {
    public enum Kind {
        ADDED,
        CHANGED,
        DELETED
    }

    public Kind kind() {
        return start == end ? Kind.DELETED : old.isEmpty() ? Kind.ADDED : Kind.CHANGED;
    }

    /** The first line that is marked. For a deletion it is the one above the gap, unless there is none. */
    public int firstLine() {
        return start == end ? Math.max(0, start - 1) : start;
    }

    public boolean marks(int line) {
        return line == firstLine() || (start <= line && line < end);
    }

    /** Puts the old lines back as one step, with the document's line endings. */
    public void revertIn(Document document) {
        Position last = document.endOf(document.lineCount() - 1);
        document.asOneStep(() -> {
            if (end < document.lineCount()) {
                document.replace(new Position(start, 0), new Position(end, 0), joined("", "\n"));
            } else if (start > 0) {
                document.replace(document.endOf(start - 1), last, joined("\n", ""));
            } else {
                document.replace(Position.START, last, String.join("\n", old));
            }
        });
    }

    private String joined(String before, String after) {
        return old.stream().map(line -> before + line + after).collect(Collectors.joining());
    }
}
