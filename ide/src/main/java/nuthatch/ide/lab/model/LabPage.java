package nuthatch.ide.lab.model;

import nuthatch.ide.lab.lesson.Lesson;
import org.jspecify.annotations.Nullable;

/**
 * A text that the Lab's editor can show.
 *
 * @param key what its text is stored under
 * @param lesson null for a program of the user's own
 * @param original the text before the user has changed it
 */
public record LabPage(
        String key, Kind kind, String title, @Nullable Lesson lesson, String original) {
    public enum Kind {
        PROGRAM,
        EXERCISE,
        SOLUTION,
        OWN
    }

    public static LabPage programOf(Lesson lesson) {
        return new LabPage(lesson.id() + "/program", Kind.PROGRAM, lesson.title(), lesson, lesson.program());
    }

    public static LabPage exerciseOf(Lesson lesson) {
        return new LabPage(
                lesson.id() + "/exercise",
                Kind.EXERCISE,
                lesson.title(),
                lesson,
                lesson.exercise().start());
    }

    public static LabPage solutionOf(Lesson lesson) {
        return new LabPage(
                lesson.id() + "/solution",
                Kind.SOLUTION,
                lesson.title(),
                lesson,
                lesson.exercise().solution());
    }

    public String fileName() {
        return lesson == null ? title : fileNameOf(key);
    }

    static String fileNameOf(String keyInLesson) {
        return keyInLesson.replace('/', '-') + ".cpp";
    }
}
