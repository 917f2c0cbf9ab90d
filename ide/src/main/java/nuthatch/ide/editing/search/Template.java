package nuthatch.ide.editing.search;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a match is replaced with. After a regular expression, {@code $1} is a group, {@code $0} or {@code $&} the whole
 * match, and {@code \n}, {@code \t}, {@code \\} and {@code $$} one character each. Any other {@code $} is itself, since
 * Quirrel has many.
 */
record Template(String text, boolean isRegex) {
    private static final Pattern SPECIAL = Pattern.compile("\\$[0-9&$]|\\\\[nt\\\\]");

    String expand(Match match) throws SearchException {
        if (!isRegex) {
            return text;
        }
        var result = new StringBuilder();
        Matcher special = SPECIAL.matcher(text);
        while (special.find()) {
            char sign = special.group().charAt(1);
            special.appendReplacement(result, "");
            result.append(
                    switch (sign) {
                        case 'n' -> "\n";
                        case 't' -> "\t";
                        case '\\', '$' -> String.valueOf(sign);
                        default -> group(match, sign == '&' ? 0 : sign - '0');
                    });
        }
        return special.appendTail(result).toString();
    }

    private static String group(Match match, int number) throws SearchException {
        if (number > match.groups().groupCount()) {
            throw new SearchException("The pattern has no group " + number + ". For a dollar sign, write $$.");
        }
        return requireNonNullElse(match.groups().group(number), "");
    }
}
