package nuthatch.ide.editing.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.ide.model.text.Selection;
import nuthatch.vm.analysis.text.Edit;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;

/** A place where a pattern matched, and what its groups held. */
record Match(Position start, Position end, MatchResult groups) {
    /** Past this, matches are not looked for, and so cannot all be replaced. */
    static final int MOST = 100_000;

    /**
     * The matches in a text, in order, and one more than a limit if there are more. A pattern sees every line ending as
     * a line feed.
     */
    static List<Match> findAll(Pattern pattern, Text text, int limit, BooleanSupplier abandoned)
            throws SearchException {
        String string = text.withLineFeeds();
        int[] lineStarts = lineStarts(text, line -> 1);
        var matches = new ArrayList<Match>();
        Matcher matcher = pattern.matcher(new MeteredCharSequence(string, abandoned));
        try {
            while (matches.size() <= limit && matcher.find()) {
                // An empty match can fall between the halves of a character.
                if (matcher.start() == string.length() || !Character.isLowSurrogate(string.charAt(matcher.start()))) {
                    matches.add(new Match(
                            position(lineStarts, matcher.start()),
                            position(lineStarts, matcher.end()),
                            matcher.toMatchResult()));
                }
            }
        } catch (MeteredCharSequence.Stopped e) {
            throw new SearchException(
                    "The pattern takes too long. Make its repeats more exact, and avoid one inside another.");
        } catch (StackOverflowError e) {
            throw new SearchException("A group is repeated too often. Repeat a class such as [\\s\\S] instead.");
        }
        return matches;
    }

    /** The text with each match replaced. Other lines keep their endings, and a new one ends as its match's line does. */
    static Text replaceAll(Text text, List<Match> matches, Template template) throws SearchException {
        String string = text.toString();
        int[] lineStarts = lineStarts(text, line -> line.ending().length());
        var result = new StringBuilder();
        int copied = 0;
        for (Match match : matches) {
            String ending = text.lines()
                    .get(Math.max(0, Math.min(match.start().line(), text.lines().size() - 2)))
                    .ending();
            result.append(
                            string,
                            copied,
                            lineStarts[match.start().line()] + match.start().column())
                    .append(template.expand(match).replace("\n", ending.isEmpty() ? "\n" : ending));
            copied = lineStarts[match.end().line()] + match.end().column();
        }
        return Text.of(result.append(string, copied, string.length()).toString());
    }

    Selection range() {
        return new Selection(start, end);
    }

    /** Where it is after an edit, until the text has been searched again. */
    Match movedBy(Edit edit) {
        return end.isBefore(edit.start()) ? this : new Match(edit.move(start), edit.move(end), groups);
    }

    private static int[] lineStarts(Text text, ToIntFunction<Line> endingLength) {
        var starts = new int[text.lines().size()];
        for (int index = 1; index < starts.length; index++) {
            Line before = text.lines().get(index - 1);
            starts[index] = starts[index - 1] + before.content().length() + endingLength.applyAsInt(before);
        }
        return starts;
    }

    private static Position position(int[] lineStarts, int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        int line = found >= 0 ? found : -found - 2;
        return new Position(line, offset - lineStarts[line]);
    }
}
