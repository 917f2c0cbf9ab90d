package nuthatch.ide.lab.lesson;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nuthatch.debugger.lab.editing.ApiReference;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.ide.lab.lesson.LessonSection.Block;
import nuthatch.ide.lab.lesson.LessonSection.Kind;
import org.jspecify.annotations.Nullable;

/** Reads one lesson, in the format that docs/lab.md gives. It runs none of its code. */
final class LessonParser {
    private static final List<String> PARTS = List.of("Program", "Predict", "Exercise");
    private static final String ORDER = "After its title, a lesson has `## Program`, `## Predict` and `## Exercise`.";

    private LessonParser() {}

    /**
     * Reads the text of a file.
     *
     * @param earlier the lessons that come before it, whose ids are taken
     * @throws MalformedLesson at the first thing that is wrong
     */
    static Lesson parse(String file, @Nullable Path folder, List<Lesson> earlier) {
        List<LessonSection> sections = LessonSection.parse(file);
        checkHeadings(sections, (int) file.lines().count());
        LessonSection head = sections.get(0);
        String id = id(head.takeField("id"), earlier);
        Set<Mistake.Kind> shows = head.take(Kind.FIELD, "shows").stream()
                .flatMap(field -> namesIn(field).stream().map(name -> mistake(name, field)))
                .collect(Collectors.toUnmodifiableSet());
        String program = sections.get(1).takeCode("cpp").text();
        return new Lesson(
                folder,
                id,
                earlier.size() + 1,
                head.title,
                sections.subList(0, 2).stream()
                        .flatMap(section -> section.rest().stream())
                        .toList(),
                program,
                shows,
                question(sections.get(2), program),
                exercise(sections.get(3)));
    }

    private static void checkHeadings(List<LessonSection> sections, int lastLine) {
        for (int index = 1; index < sections.size(); index++) {
            LessonSection section = sections.get(index);
            if (index > PARTS.size() || !section.title.equalsIgnoreCase(PARTS.get(index - 1))) {
                throw new MalformedLesson(
                        section.line, "The heading \"" + section.title + "\" is out of place. " + ORDER);
            }
        }
        if (sections.size() <= PARTS.size()) {
            throw new MalformedLesson(lastLine, "`## " + PARTS.get(sections.size() - 1) + "` is missing. " + ORDER);
        }
    }

    private static String id(Block field, List<Lesson> earlier) {
        if (!field.text().matches("[\\p{L}\\p{N}_.-]+")) {
            throw new MalformedLesson(field.line(), "An id is one word of letters, digits, `-`, `_` and `.`.");
        }
        for (Lesson other : earlier) {
            if (other.id().equals(field.text())) {
                throw new MalformedLesson(
                        field.line(), "The lesson \"" + other.title() + "\" has the id `" + other.id() + "` already.");
            }
        }
        return field.text();
    }

    private static Mistake.Kind mistake(String name, Block field) {
        return Arrays.stream(Mistake.Kind.values())
                .filter(kind -> kind.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new MalformedLesson(
                        field.line(), "`" + name + "` is none of " + Arrays.toString(Mistake.Kind.values()) + "."));
    }

    private static Lesson.Question question(LessonSection section, String program) {
        Block after = section.takeField("after");
        List<String> code = program.lines().toList();
        int line = IntStream.range(0, code.size())
                .filter(index -> code.get(index).contains(after.text()))
                .findFirst()
                .orElseThrow(
                        () -> new MalformedLesson(after.line(), "No line of the program has `" + after.text() + "`."));
        List<Block> choices = section.takeItems();
        List<Block> right =
                choices.stream().filter(choice -> choice.label().equals("*")).toList();
        if (choices.size() < 2 || right.size() != 1) {
            throw section.lacks("a list of choices, with `*` before the one that is right and `-` before the others,");
        }
        return new Lesson.Question(
                line,
                choices.stream().map(choice -> slots(choice.text())).toList(),
                choices.indexOf(right.get(0)),
                String.join("\n\n", section.rest()));
    }

    private static List<String> slots(String choice) {
        return choice.equals("empty") ? List.of() : List.of(choice.split(" \\| ", -1));
    }

    private static Exercise exercise(LessonSection section) {
        List<String> calls = section.take(Kind.FIELD, "calls").stream()
                .flatMap(field -> namesIn(field).stream().map(name -> function(name, field)))
                .toList();
        Block difference = section.take(Kind.CODE, "diff").orElse(null);
        String start = difference == null ? "" : without('+', difference);
        String solution = difference != null
                ? without('-', difference)
                : section.take(Kind.CODE, "cpp")
                        .orElseThrow(() -> section.lacks("a fenced block that begins with ```diff or ```cpp"))
                        .text();
        String output = section.takeCode("output").text();
        return new Exercise(String.join("\n\n", section.rest()), start, solution, output, calls);
    }

    private static String function(String name, Block field) {
        if (ApiReference.find(name).isEmpty()) {
            throw new MalformedLesson(field.line(), "The API has no function `" + name + "`.");
        }
        return name;
    }

    /** One side of a diff: the text without the lines that start with a sign. */
    private static String without(char sign, Block difference) {
        var side = new StringBuilder();
        int number = difference.line();
        for (String line : difference.text().lines().toList()) {
            number++;
            if (line.isEmpty()) {
                side.append('\n');
            } else if ("+- ".indexOf(line.charAt(0)) < 0) {
                throw new MalformedLesson(number, "A line of a diff begins with `+`, `-` or a space.");
            } else if (line.charAt(0) != sign) {
                side.append(line.substring(1)).append('\n');
            }
        }
        return side.toString();
    }

    private static List<String> namesIn(Block field) {
        return Arrays.stream(field.text().split("[,\\s]+", -1))
                .filter(name -> !name.isEmpty())
                .toList();
    }
}
