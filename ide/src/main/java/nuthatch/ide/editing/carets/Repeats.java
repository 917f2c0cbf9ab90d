package nuthatch.ide.editing.carets;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.ide.editing.editor.Motions;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.Position;

/** The places where the text of a selection stands again, in the same case and with any line endings. */
final class Repeats {
    private final Document document;
    private final Selection original;
    private final List<String> lines;
    private final boolean wholeWords;

    /** The selection must not be empty. */
    Repeats(Document document, Selection original, boolean wholeWords) {
        this.document = document;
        this.original = original;
        this.wholeWords = wholeWords;
        lines = document.text(original.start(), original.end()).lines().stream()
                .map(Line::content)
                .toList();
    }

    /** The first after the original that overlaps none of some selections, going round at the end of the text. */
    Optional<Selection> nextBesides(List<Selection> taken) {
        return Stream.of(original.end(), Position.START)
                .flatMap(start -> from(start).filter(found -> taken.stream().noneMatch(each -> overlap(each, found))))
                .findFirst();
    }

    /** Up to some number of them, in the order of the text and without the original. */
    List<Selection> others(int most) {
        return from(Position.START)
                .filter(found -> !overlap(found, original))
                .limit(most)
                .toList();
    }

    private Stream<Selection> from(Position start) {
        return Stream.iterate(
                        first(start),
                        Optional::isPresent,
                        last -> first(last.orElseThrow().end()))
                .map(Optional::orElseThrow);
    }

    private Optional<Selection> first(Position from) {
        for (int line = from.line(); line + lines.size() <= document.lineCount(); line++) {
            int least = line == from.line() ? from.column() : 0;
            Optional<Selection> found = lines.size() == 1 ? within(line, least) : across(line, least);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private Optional<Selection> within(int line, int least) {
        String content = document.line(line).content();
        String wanted = lines.get(0);
        for (int start = content.indexOf(wanted, least); start >= 0; start = content.indexOf(wanted, start + 1)) {
            int end = start + wanted.length();
            boolean inWord = (start > 0 && Motions.isInWord(content.codePointBefore(start)))
                    || (end < content.length() && Motions.isInWord(content.codePointAt(end)));
            if (!wholeWords || !inWord) {
                return Optional.of(new Selection(new Position(line, start), new Position(line, end)));
            }
        }
        return Optional.empty();
    }

    private Optional<Selection> across(int line, int least) {
        int last = lines.size() - 1;
        String head = document.line(line).content();
        int start = head.length() - lines.get(0).length();
        boolean found = start >= least
                && head.endsWith(lines.get(0))
                && document.line(line + last).content().startsWith(lines.get(last))
                && IntStream.range(1, last)
                        .allMatch(index -> document.line(line + index).content().equals(lines.get(index)));
        return found
                ? Optional.of(new Selection(
                        new Position(line, start),
                        new Position(line + last, lines.get(last).length())))
                : Optional.empty();
    }

    private static boolean overlap(Selection one, Selection other) {
        return one.start().isBefore(other.end()) && other.start().isBefore(one.end());
    }
}
