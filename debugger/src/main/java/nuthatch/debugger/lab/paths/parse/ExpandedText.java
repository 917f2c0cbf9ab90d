package nuthatch.debugger.lab.paths.parse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nuthatch.debugger.lab.paths.code.Extent;

/** The text that is parsed, and the way back from it to the source. It is ASCII, so its bytes are its chars. */
final class ExpandedText {
    private final List<HostToken> tokens = new ArrayList<>();
    private final int[] starts;
    private final String text;

    ExpandedText(List<HostToken> expanded) {
        var written = new StringBuilder();
        starts = new int[expanded.size()];
        for (int index = 0; index < expanded.size(); index++) {
            HostToken token = expanded.get(index);
            HostToken before = tokens.isEmpty() ? null : tokens.get(tokens.size() - 1);
            if (before != null && before.is(HostToken.STRING) && continuesString(token)) {
                tokens.set(tokens.size() - 1, new HostToken(before.text(), before.start(), token.end(), true, false));
                continue;
            }
            if (token.spaced() || token.isWord() || (before != null && before.isWord())) {
                written.append(token.startsLine() ? '\n' : ' ');
            }
            starts[tokens.size()] = written.length();
            tokens.add(token);
            written.append(token.text()).append(isMacroStatement(expanded, index) ? " ();" : "");
        }
        text = written.toString();
    }

    /** A word in capitals on a line of its own, between statements. It is parsed as a call. */
    private static boolean isMacroStatement(List<HostToken> tokens, int index) {
        HostToken token = tokens.get(index);
        return token.startsLine()
                && index > 0
                && index + 1 < tokens.size()
                && tokens.get(index + 1).startsLine()
                && tokens.get(index + 1).isWord()
                && ";{}".contains(tokens.get(index - 1).text())
                && token.text().matches("[A-Z]+_[A-Z\\d_]+");
    }

    /** Another literal, a suffix, or a macro such as {@code PRId64}. */
    private static boolean continuesString(HostToken token) {
        return token.is(HostToken.STRING)
                || (token.isWord() && (!token.spaced() || token.text().startsWith("PRI")));
    }

    String text() {
        return text;
    }

    String textOf(ParseNode node) {
        return text.substring(node.start(), node.end());
    }

    Extent extentOf(ParseNode node) {
        return extent(node.start(), node.end());
    }

    Extent extent(int start, int end) {
        HostToken first = tokenAt(start);
        HostToken last = tokenAt(Math.max(start, end - 1));
        return new Extent(first.start(), Math.max(first.end(), last.end()), start);
    }

    private HostToken tokenAt(int offset) {
        int found = Arrays.binarySearch(starts, 0, tokens.size(), offset);
        return tokens.get(found >= 0 ? found : Math.max(0, -found - 2));
    }
}
