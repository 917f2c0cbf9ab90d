package nuthatch.ide.lab.model;

import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.Stream;
import nuthatch.ide.lab.lesson.Lesson;
import org.jspecify.annotations.Nullable;

/**
 * A text that the Lab's editor can show.
 *
 * @param key what its text is stored under
 * @param lesson null for a program of the user's own, and for a recording
 * @param original the text before the user has changed it
 */
public record LabPage(
        String key, Kind kind, String title, @Nullable Lesson lesson, String original) {
    public enum Kind {
        PROGRAM,
        EXERCISE,
        SOLUTION,
        OWN,
        /** It has no text of its own: its sources are in its file. */
        RECORDING
    }

    public static LabPage programOf(Lesson lesson) {
        return new LabPage(lesson.key() + "/program", Kind.PROGRAM, lesson.title(), lesson, lesson.program());
    }

    public static LabPage exerciseOf(Lesson lesson) {
        return new LabPage(
                lesson.key() + "/exercise",
                Kind.EXERCISE,
                lesson.title(),
                lesson,
                lesson.exercise().start());
    }

    public static LabPage solutionOf(Lesson lesson) {
        return new LabPage(
                lesson.key() + "/solution",
                Kind.SOLUTION,
                lesson.title(),
                lesson,
                lesson.exercise().solution());
    }

    /** A file that is opened again is another page, since it may hold another recording by then. */
    public static LabPage ofRecording(Path file) {
        return new LabPage(UUID.randomUUID().toString(), Kind.RECORDING, String.valueOf(file.getFileName()), null, "");
    }

    static Stream<LabPage> allOf(Lesson lesson) {
        return Stream.of(programOf(lesson), exerciseOf(lesson), solutionOf(lesson));
    }

    /** Whether it is one that the Lab comes with. */
    public boolean isBuiltIn() {
        return lesson != null && lesson.folder() == null;
    }

    public String fileName() {
        return lesson == null ? title : fileNameOf(key);
    }

    static String fileNameOf(String keyInLesson) {
        return keyInLesson.substring(keyInLesson.lastIndexOf('#') + 1).replace('/', '-') + ".cpp";
    }
}
