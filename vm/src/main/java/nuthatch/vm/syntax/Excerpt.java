package nuthatch.vm.syntax;

/** Shows a span in its source, in Quirrel's layout. Lines are found by number, whatever {@code #pos} has said. */
final class Excerpt {
    /** Only a {@code #pos} directive can put a column this far beyond the end of the source. */
    private static final int MOST_OVERHANG = 10_000;

    private Excerpt() {}

    static String of(String code, Span span) {
        StringBuilder excerpt = new StringBuilder();
        boolean found = false;
        int start = 0;
        for (int number = 1; number <= span.line() + 1 && start <= code.length(); number++) {
            int newline = code.indexOf('\n', start);
            int end = newline < 0 ? code.length() : newline;
            if (number >= span.line() - 1) {
                found = true;
                String line = ByteStrings.beforeNul(code.substring(start, end));
                if (number == span.line()) {
                    int column = Math.min(span.column(), code.length() + MOST_OVERHANG);
                    excerpt.append('\n').append(beforeReturn(line)).append('\n');
                    excerpt.append(" ".repeat(Math.max(0, column))).append('^').append("-".repeat(span.width() - 1));
                } else if (!line.chars().allMatch(Characters::isSpace)) {
                    excerpt.append('\n').append(beforeReturn(line));
                }
            }
            start = end + 1;
        }
        return found ? excerpt + "\n\n" : "";
    }

    private static String beforeReturn(String line) {
        int carriageReturn = line.indexOf('\r');
        return carriageReturn < 0 ? line : line.substring(0, carriageReturn);
    }
}
