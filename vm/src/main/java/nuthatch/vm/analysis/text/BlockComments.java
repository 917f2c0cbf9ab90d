package nuthatch.vm.analysis.text;

import java.util.Optional;

/** The margin of a block comment, with its column of stars. */
record BlockComments(TextDocument document) {
    /** What is to begin the next line if a comment is broken at a position, where that is more than its line's indentation. */
    Optional<String> margin(Position position) {
        Line line = document.line(position.line());
        String before = line.content().substring(0, position.column()).stripLeading();
        if (!document.tokens().isInBlockComment(position)) {
            return Optional.empty();
        } else if (before.startsWith("/*")) {
            // Code that is being commented out gets no star.
            String rest = line.content().substring(position.column()).strip();
            boolean prose = rest.isEmpty() || rest.endsWith("*/") || before.startsWith("/**");
            return prose ? Optional.of(line.indentation() + " * ") : Optional.empty();
        }
        return before.startsWith("*") ? Optional.of(line.indentation() + "* ") : Optional.empty();
    }

    /** If a comment of several lines ends just before a position, the line on which it begins; else the position's. */
    int firstLineOfEnded(Position end) {
        int line = end.line();
        if (document.line(line)
                .content()
                .substring(0, end.column())
                .stripTrailing()
                .endsWith("*/")) {
            while (end.line() - line < Brackets.NEARBY_LINES
                    && document.tokens().isInBlockComment(new Position(line, 0))) {
                line--;
            }
        }
        return line;
    }
}
