package nuthatch.vm.analysis.snippets;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.vm.analysis.text.IndentStyle;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;
import nuthatch.vm.analysis.text.TextDocument;

/**
 * The text that a snippet becomes at some place. Of the protocol's syntax it reads what {@link Snippets} uses: {@code $1},
 * {@code ${1:text}} and {@code $0}.
 *
 * @param text with line feeds, and indented as the document is
 * @param stops in the order of Tab, each with its mirrors in the order of the text; the last is where the caret ends
 */
public record Expansion(String text, List<List<Placeholder>> stops) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$(?:(\\d)|\\{(\\d):([^}]*)})");

    /** A range of the document, once the text is in it. */
    public record Placeholder(Position start, Position end) {}

    public static Expansion of(CodeSnippet snippet, TextDocument document, Position start) {
        String body = snippet.body()
                .replace("\t", IndentStyle.of(document).unit())
                .replace("\n", "\n" + document.line(start.line()).indentation());
        var text = new StringBuilder();
        var stops = new TreeMap<Integer, List<Placeholder>>();
        Matcher found = PLACEHOLDER.matcher(body);
        while (found.find()) {
            found.appendReplacement(text, "");
            Position from = Text.of(text.toString()).endFrom(start);
            text.append(Objects.requireNonNullElse(found.group(3), ""));
            int number = Integer.parseInt(Objects.requireNonNullElse(found.group(1), found.group(2)));
            stops.computeIfAbsent(number == 0 ? Integer.MAX_VALUE : number, first -> new ArrayList<>())
                    .add(new Placeholder(from, Text.of(text.toString()).endFrom(start)));
        }
        return new Expansion(found.appendTail(text).toString(), List.copyOf(stops.values()));
    }
}
