package nuthatch.ide.editing.lines;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.LineRange;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;

/** Each edit of the lines is one undo step, and answers with how it moves a selection in them. */
record LineEdits(Document document, LineRange lines) {
    /** Comments the lines out, with the marks in one column, unless they all are already. Blank ones stay as they are. */
    UnaryOperator<Selection> toggleComment() {
        String mark = commentMark();
        List<Line> all = lines.stream().mapToObj(document::line).toList();
        Predicate<Line> affected = line -> !line.content().isBlank() || all.size() == 1;
        boolean commented = all.stream()
                .filter(affected)
                .allMatch(line ->
                        line.content().startsWith(mark, line.indentation().length()));
        int margin = all.stream()
                .filter(affected)
                .mapToInt(line -> line.indentation().length())
                .min()
                .orElse(0);
        List<Edit> edits = lines.stream()
                .mapToObj(index -> {
                    Line line = document.line(index);
                    var at = new Position(
                            index,
                            commented || !affected.test(line)
                                    ? line.indentation().length()
                                    : margin);
                    String marking = !affected.test(line)
                            ? ""
                            : !commented || line.content().startsWith(mark + " ", at.column()) ? mark + " " : mark;
                    var comment = new Edit(at, Text.of(""), Text.of(marking));
                    return commented ? comment.inverse() : comment;
                })
                .toList();
        String text = edits.stream().map(this::lineAfter).collect(Collectors.joining("\n"));
        document.replace(new Position(lines.first(), 0), document.endOf(lines.last()), text);
        return selection -> moved(
                selection,
                position -> position.line() > lines.last() || (position.column() == 0 && !selection.isEmpty())
                        ? position
                        : edits.get(position.line() - lines.first()).move(position));
    }

    /** Does nothing if there is no room. The empty line after a final line break is none to move past. */
    UnaryOperator<Selection> move(int distance) {
        int last = document.lineCount() - 1;
        int limit = last > lines.last() && document.line(last).content().isEmpty() ? last - 1 : last;
        if (lines.first() + distance < 0 || lines.last() + distance > limit) {
            return UnaryOperator.identity();
        }
        document.moveLines(lines, distance);
        return shifted(distance);
    }

    /** Selects the lower copy or the upper one. */
    UnaryOperator<Selection> duplicate(boolean down) {
        Position end = document.endOf(lines.last());
        document.replace(
                end,
                end,
                "\n" + document.text(new Position(lines.first(), 0), end).withLineFeeds());
        return shifted(down ? lines.count() : 0);
    }

    UnaryOperator<Selection> delete() {
        boolean toTheEnd = lines.last() == document.lineCount() - 1;
        Position start =
                toTheEnd && lines.first() > 0 ? document.endOf(lines.first() - 1) : new Position(lines.first(), 0);
        document.replace(start, toTheEnd ? document.endOf(lines.last()) : new Position(lines.last() + 1, 0), "");
        return selection -> Selection.at(
                document.clamp(new Position(lines.first(), selection.caret().column())));
    }

    private String commentMark() {
        String name = document.origin().name();
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "sqconfig" -> ";";
            case "py", "sh", "jam" -> "#";
            default -> "//";
        };
    }

    private String lineAfter(Edit edit) {
        String content = document.line(edit.start().line()).content();
        return content.substring(0, edit.start().column())
                + edit.inserted()
                + content.substring(edit.removedEnd().column());
    }

    private UnaryOperator<Selection> shifted(int distance) {
        return selection -> moved(
                selection,
                position -> position.line() + distance < document.lineCount()
                        ? new Position(position.line() + distance, position.column())
                        : document.endOf(document.lineCount() - 1));
    }

    private static Selection moved(Selection selection, UnaryOperator<Position> move) {
        return new Selection(move.apply(selection.anchor()), move.apply(selection.caret()));
    }
}
