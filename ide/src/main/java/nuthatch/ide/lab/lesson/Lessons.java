package nuthatch.ide.lab.lesson;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nuthatch.debugger.lab.mistakes.Mistake;
import nuthatch.ide.model.disk.Resources;
import nuthatch.ide.shell.action.Keyboard;

/** Reads the lessons that {@code index.txt} lists, in its order. docs/lab.md gives their format. */
public final class Lessons {
    private Lessons() {}

    public static List<Lesson> load() {
        List<String> files = Resources.text(Lessons.class, "index.txt").lines().toList();
        return IntStream.range(0, files.size())
                .mapToObj(index ->
                        parse(index + 1, Keyboard.current().inText(Resources.text(Lessons.class, files.get(index)))))
                .toList();
    }

    static Lesson parse(int number, String file) {
        List<LessonSection> sections = LessonSection.parse(file);
        LessonSection head = sections.get(0);
        String program = sections.get(1).code("cpp");
        return new Lesson(
                head.field("id"),
                number,
                head.title(),
                List.copyOf(head.paragraphs()),
                program,
                head.names("shows").stream().map(Mistake.Kind::valueOf).collect(Collectors.toUnmodifiableSet()),
                question(sections.get(2), program),
                exercise(sections.get(3)));
    }

    private static Lesson.Question question(LessonSection section, String program) {
        String call = section.field("after");
        return new Lesson.Question(
                indexOf(program.lines().toList(), line -> line.contains(call)),
                section.bullets().stream().map(choice -> slots(choice.text())).toList(),
                indexOf(section.bullets(), choice -> choice.marker().equals("*")),
                section.prose());
    }

    private static List<String> slots(String choice) {
        return choice.equals("empty") ? List.of() : List.of(choice.split(" \\| ", -1));
    }

    private static Exercise exercise(LessonSection section) {
        String difference = section.code("diff");
        return new Exercise(
                section.prose(),
                without("+", difference),
                without("-", difference),
                section.code("output"),
                section.names("calls"));
    }

    /** One side of a diff: the text without the lines that start with a sign. */
    private static String without(String sign, String difference) {
        return difference
                .lines()
                .filter(line -> !line.startsWith(sign))
                .map(line -> line.substring(Math.min(1, line.length())) + "\n")
                .collect(Collectors.joining());
    }

    private static <T> int indexOf(List<T> items, Predicate<T> wanted) {
        return IntStream.range(0, items.size())
                .filter(index -> wanted.test(items.get(index)))
                .findFirst()
                .orElseThrow();
    }
}
