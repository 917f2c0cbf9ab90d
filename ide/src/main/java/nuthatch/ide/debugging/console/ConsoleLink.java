package nuthatch.ide.debugging.console;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A {@code file:line} or {@code file:line:column} in a line of output.
 *
 * @param line from 0, as is the column
 */
record ConsoleLink(int start, int end, String file, int line, int column) {
    private static final Pattern NUMBERS = Pattern.compile(":(\\d{1,9})(?::(\\d{1,9}))?\\b");
    private static final String NOT_IN_A_NAME = " \t\"'()[]<>=,";

    /**
     * Finds the links in a text. A file's name is one of the known names, which may have spaces, or else a word that
     * ends in {@code .nut}.
     */
    static List<ConsoleLink> in(String text, Collection<String> knownNames) {
        List<ConsoleLink> links = new ArrayList<>();
        Matcher numbers = NUMBERS.matcher(text);
        for (int from = 0; numbers.find(); from = numbers.end()) {
            String file = nameAtEndOf(text.substring(from, numbers.start()), knownNames);
            if (!file.isEmpty()) {
                int column = numbers.group(2) == null ? 0 : Integer.parseInt(numbers.group(2));
                links.add(new ConsoleLink(
                        numbers.start() - file.length(),
                        numbers.end(),
                        file,
                        Math.max(0, Integer.parseInt(numbers.group(1)) - 1),
                        column));
            }
        }
        return links;
    }

    private static String nameAtEndOf(String text, Collection<String> knownNames) {
        int start = text.length();
        while (start > 0 && NOT_IN_A_NAME.indexOf(text.charAt(start - 1)) < 0) {
            start--;
        }
        String word = text.substring(start);
        return knownNames.stream()
                .filter(name -> name.length() >= word.length() && text.endsWith(name))
                .max(Comparator.comparingInt(String::length))
                .orElse(word.endsWith(".nut") ? word : "");
    }
}
