package nuthatch.ide.lsp;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nuthatch.vm.analysis.editor.Description;

/** Writes what is said of a name. A script's own words stay text: they never become a link or a picture. */
final class Markup {
    private static final Pattern PUNCTUATION = Pattern.compile("\\p{Punct}");
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private Markup() {}

    static String plain(Description description) {
        return paragraphs(description.declaration(), description.remark(), description.documentation());
    }

    static String markdown(Description description) {
        int longest = BACKTICKS
                .matcher(description.declaration())
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(Math.max(3, longest + 1));
        return paragraphs(
                fence + "quirrel\n" + description.declaration() + "\n" + fence,
                escaped(description.remark()),
                escaped(description.documentation()));
    }

    /** An indented line would be code, in which the backslashes would show. */
    private static String escaped(String text) {
        return text.lines()
                .map(line -> PUNCTUATION.matcher(line.strip()).replaceAll("\\\\$0"))
                .collect(Collectors.joining("  \n"));
    }

    private static String paragraphs(String... texts) {
        return Stream.of(texts).filter(text -> !text.isEmpty()).collect(Collectors.joining("\n\n"));
    }
}
