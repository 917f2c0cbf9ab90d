package nuthatch.ide.editing.search;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** What the user is looking for. */
record Query(String text, boolean isRegex, boolean matchesCase, boolean wholeWords) {
    private static final String WORD = "[\\p{L}\\p{N}_]";
    private static final String NOT_INSIDE_A_WORD = "(?:(?<!" + WORD + ")|(?!" + WORD + "))";

    Pattern compile() throws SearchException {
        int flags = Pattern.MULTILINE
                | Pattern.UNIX_LINES
                | (matchesCase ? 0 : Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        try {
            Pattern bare = Pattern.compile(isRegex ? text : Pattern.quote(text), flags);
            return wholeWords
                    ? Pattern.compile(NOT_INSIDE_A_WORD + "(?:" + bare + ")" + NOT_INSIDE_A_WORD, flags)
                    : bare;
        } catch (PatternSyntaxException e) {
            throw new SearchException("The pattern is not valid: " + e.getDescription()
                    + ". To find a sign such as ( itself, write \\(.");
        }
    }
}
