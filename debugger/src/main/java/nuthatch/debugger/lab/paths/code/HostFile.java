package nuthatch.debugger.lab.paths.code;

import java.util.List;
import java.util.Map;

/**
 * A file, with one choice of its {@code #if} branches. Namespaces are ignored.
 *
 * @param source as it was written, for quoting
 * @param constants the values of the enumerators and of the constants outside functions, if a name has only one
 * @param enumerations for each enumerator, all those of its enum
 * @param globals the types of the variables that are outside functions and classes
 * @param strays the API calls that are in no function that could be made out
 */
public record HostFile(
        String source,
        List<FunctionDefinition> functions,
        Map<String, ClassDefinition> classes,
        Map<String, HostExpression> constants,
        Map<String, List<String>> enumerations,
        Map<String, String> globals,
        List<Extent> strays) {
    private static final int LONGEST_QUOTE = 60;

    /** A piece of the source on one line, cut short if it is long. */
    public String quote(Extent at) {
        String text = source.substring(at.start(), Math.min(at.end(), at.start() + 4 * LONGEST_QUOTE))
                .replaceAll("[\\s`]+", " ");
        return text.codePointCount(0, text.length()) <= LONGEST_QUOTE
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…";
    }
}
