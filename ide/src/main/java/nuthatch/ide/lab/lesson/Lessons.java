package nuthatch.ide.lab.lesson;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.ide.action.Keyboard;

/**
 * Reads the files with names from {@code 000.md} to {@code 999.md}, in that order. They are ten apart, so that a new
 * one fits between any two. docs/lab.md gives their format.
 */
public final class Lessons {
    private static final int NAMES = 1000;

    private Lessons() {}

    public static List<Lesson> load() {
        List<Lesson> lessons = new ArrayList<>();
        for (int name = 0; name < NAMES; name++) {
            try (InputStream file = Lessons.class.getResourceAsStream(String.format(Locale.ROOT, "%03d.md", name))) {
                if (file != null) {
                    lessons.add(parse(
                            lessons.size() + 1,
                            Keyboard.current().inText(new String(file.readAllBytes(), StandardCharsets.UTF_8))));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return List.copyOf(lessons);
    }

    private static Lesson parse(int number, String file) {
        List<String> sections = List.of(file.replace("\r\n", "\n").split("(?m)^## .*\n", -1));
        String head = sections.get(0);
        String program = block(sections.get(1), "cpp");
        return new Lesson(
                first(head, "^id: (.*)"),
                number,
                first(head, "^# (.*)"),
                prose(head),
                program,
                names(head, "shows").map(Mistake.Kind::valueOf).collect(Collectors.toUnmodifiableSet()),
                question(sections.get(2), program),
                exercise(sections.get(3)));
    }

    private static Lesson.Question question(String section, String program) {
        String call = first(section, "^after: (.*)");
        List<String> choices = all(section, "^([-*] .*)").toList();
        return new Lesson.Question(
                indexOf(program.lines().toList(), line -> line.contains(call)),
                choices.stream().map(choice -> slots(choice.substring(2))).toList(),
                indexOf(choices, choice -> choice.startsWith("*")),
                String.join(" ", prose(section)));
    }

    private static List<String> slots(String choice) {
        return choice.equals("empty") ? List.of() : List.of(choice.split(" \\| ", -1));
    }

    private static Exercise exercise(String section) {
        String difference = block(section, "diff");
        return new Exercise(
                String.join(" ", prose(section)),
                without("+", difference),
                without("-", difference),
                block(section, "output"),
                names(section, "calls").toList());
    }

    /** One side of a difference. */
    private static String without(String sign, String difference) {
        return difference
                .lines()
                .filter(line -> !line.startsWith(sign))
                .map(line -> line.substring(Math.min(1, line.length())) + "\n")
                .collect(Collectors.joining());
    }

    /** The lines before any code block that are not a title, a field or a choice. */
    private static List<String> prose(String section) {
        return section.lines()
                .takeWhile(line -> !line.startsWith("```"))
                .filter(line -> !line.isBlank() && !line.matches("([-*#]|[a-z]+:) .*"))
                .toList();
    }

    private static String block(String section, String language) {
        return first(section, "(?s)^```" + language + "\n(.*?)^```");
    }

    private static Stream<String> names(String section, String field) {
        return all(section, "^" + field + ": (.*)").flatMap(list -> Stream.of(list.split(", ", -1)));
    }

    private static String first(String section, String pattern) {
        return all(section, pattern)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No " + pattern + " in " + section));
    }

    private static Stream<String> all(String section, String pattern) {
        return Pattern.compile(pattern, Pattern.MULTILINE)
                .matcher(section)
                .results()
                .map(found -> found.group(1));
    }

    private static int indexOf(List<String> lines, Predicate<String> wanted) {
        return IntStream.range(0, lines.size())
                .filter(index -> wanted.test(lines.get(index)))
                .findFirst()
                .orElseThrow();
    }
}
