package nuthatch.ide.lab.lesson;

import java.util.List;
import java.util.Set;
import nuthatch.debugger.lab.mistakes.Mistake;

/**
 * One lesson. Its prose has code between backquotes.
 *
 * @param id what progress is stored under, so it never changes
 * @param shows the mistakes that its program makes on purpose
 */
public record Lesson(
        String id,
        int number,
        String title,
        List<String> paragraphs,
        String program,
        Set<Mistake.Kind> shows,
        Question question,
        Exercise exercise) {

    /**
     * What does the current frame hold after the first run of a call?
     *
     * @param line where the call is in the program, from 0
     * @param choices each from the bottom up, with slots as a trace writes them
     */
    public record Question(int line, List<List<String>> choices, int answer, String explanation) {}
}
