package nuthatch.ide.lab.lesson;

import java.util.ArrayList;
import java.util.List;
import nuthatch.ide.model.disk.Resources;

/** The lessons that the Lab comes with, in the order of {@code index.txt}. */
public final class Lessons {
    private Lessons() {}

    public static List<Lesson> load() {
        List<Lesson> lessons = new ArrayList<>();
        for (String file : Resources.text(Lessons.class, "index.txt").lines().toList()) {
            lessons.add(LessonParser.parse(Resources.text(Lessons.class, file), null, lessons));
        }
        return List.copyOf(lessons);
    }
}
