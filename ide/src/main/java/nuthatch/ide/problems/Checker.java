package nuthatch.ide.problems;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import nuthatch.ide.document.Origin;
import nuthatch.ide.text.Position;
import nuthatch.ide.text.Text;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Source;

/** Asks the VM's front end about a text, and turns its bytes back into the editor's positions. It runs no script. */
final class Checker {
    /** Past the first few, errors are mostly echoes of one another. */
    static final int MOST_FOR_A_FILE = 100;

    private static final String LONE_RETURN =
            "a carriage return (CR) by itself does not end a line; convert the file to LF or CRLF endings";

    record Finding(Diagnostic diagnostic, Position start, Position end) {}

    private final Text text;
    private final String code;
    private final int[] lineStarts;

    private Checker(Text text) {
        this.text = text;
        code = ByteStrings.fromText(text.toString());
        lineStarts = new int[text.lines().size()];
        for (int line = 1; line < lineStarts.length; line++) {
            lineStarts[line] = code.indexOf('\n', lineStarts[line - 1]) + 1;
        }
    }

    /** In the order of the text. Takes time in proportion to it. */
    static List<Finding> check(Origin origin, Text text) {
        var checker = new Checker(text);
        return diagnose(new Source(ByteStrings.fromText(origin.name()), checker.code)).stream()
                .limit(MOST_FOR_A_FILE)
                .map(checker::locate)
                .sorted(Comparator.comparing(Finding::start))
                .toList();
    }

    /** The one place where the window gets diagnostics. */
    private static List<Diagnostic> diagnose(Source source) {
        return Parser.parse(source, Feature.DEFAULTS).diagnostics();
    }

    /** Something that is missing has no text of its own, so the nearest char before it is underlined instead. */
    private Finding locate(Diagnostic diagnostic) {
        int start = Math.min(diagnostic.span().start(), code.length());
        int end = Math.max(start, Math.min(diagnostic.span().end(), code.length()));
        if (code.substring(start, end).isBlank()) {
            end = Math.min(start + 1, code.length());
            while (end > 0 && Character.isWhitespace(code.charAt(end - 1))) {
                end--;
            }
            start = Math.max(0, end - 1);
        }
        while (start > 0 && isInsideCharacter(start)) {
            start--;
        }
        while (isInsideCharacter(end)) {
            end++;
        }
        Position first = position(start);
        boolean afterReturn = text.lines().get(first.line()).content().lastIndexOf('\r', first.column()) >= 0;
        return new Finding(afterReturn ? diagnostic.withHelp(LONE_RETURN) : diagnostic, first, position(end));
    }

    private boolean isInsideCharacter(int offset) {
        return offset < code.length() && (code.charAt(offset) & 0xC0) == 0x80;
    }

    private Position position(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        int line = found >= 0 ? found : -found - 2;
        int column =
                ByteStrings.toText(code.substring(lineStarts[line], offset)).length();
        return new Position(
                line, Math.min(column, text.lines().get(line).content().length()));
    }
}
