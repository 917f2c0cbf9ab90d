package nuthatch.vm.analysis.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A file's text, or a piece of it, as one or more lines. {@code Text.of(s).toString()} is always {@code s}. */
public record Text(List<Line> lines) {
    public Text {
        lines = List.copyOf(lines);
    }

    public static Text of(String string) {
        var lines = new ArrayList<Line>();
        int start = 0;
        for (int feed = string.indexOf('\n'); feed >= 0; feed = string.indexOf('\n', start)) {
            int end = feed;
            while (end > start && string.charAt(end - 1) == '\r') {
                end--;
            }
            // Interned because a file has many lines and only one or two endings.
            lines.add(new Line(
                    string.substring(start, end),
                    string.substring(end, feed + 1).intern()));
            start = feed + 1;
        }
        lines.add(new Line(string.substring(start), ""));
        return new Text(lines);
    }

    public boolean isEmpty() {
        return lines.size() == 1 && lines.get(0).content().isEmpty();
    }

    /** Where this text ends if it begins at {@code start}. */
    public Position endFrom(Position start) {
        int last = lines.size() - 1;
        int length = lines.get(last).content().length();
        return new Position(start.line() + last, last == 0 ? start.column() + length : length);
    }

    /** With a bare line feed between lines, whatever their endings. */
    public String withLineFeeds() {
        return lines.stream().map(Line::content).collect(Collectors.joining("\n"));
    }

    @Override
    public String toString() {
        var string = new StringBuilder();
        lines.forEach(line -> string.append(line.content()).append(line.ending()));
        return string.toString();
    }
}
