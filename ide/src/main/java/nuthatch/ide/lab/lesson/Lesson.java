package nuthatch.ide.lab.lesson;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.mistakes.Mistake;
import org.jspecify.annotations.Nullable;

/**
 * One lesson. Its prose has code between backquotes.
 *
 * @param folder that of a teacher's lesson; null for one that the Lab comes with
 * @param id tells it from the others of its folder, and never changes
 * @param number its place among those, from 1
 * @param shows the mistakes that its program makes on purpose
 */
public record Lesson(
        @Nullable Path folder,
        String id,
        int number,
        String title,
        List<String> paragraphs,
        String program,
        Set<Mistake.Kind> shows,
        Question question,
        Exercise exercise) {

    /** What its progress and its pages are stored under. */
    public String key() {
        return folder == null ? id : folder + "#" + id;
    }

    /**
     * What does the current frame hold after the first run of a call?
     *
     * @param line where the call is in the program, from 0
     * @param choices each from the bottom up, with slots as a trace writes them
     */
    public record Question(int line, List<List<String>> choices, int answer, String explanation) {}
}
