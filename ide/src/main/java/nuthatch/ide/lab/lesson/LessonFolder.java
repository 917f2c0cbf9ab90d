package nuthatch.ide.lab.lesson;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.ide.model.disk.TextFile;

/**
 * A teacher's own lessons: the Markdown files of a folder, in the order of their names.
 *
 * @param path its real path, under which progress is stored
 * @param problems for each file that is left out, its name, the line if there is one, and what is wrong
 */
public record LessonFolder(Path path, List<Lesson> lessons, List<String> problems) {
    private static final int MOST_LESSONS = 500;
    private static final int MOST_KILOBYTES = 100;
    private static final Pattern NUMBER = Pattern.compile("[0-9]+");

    /** Waits for the disk, and runs nothing. */
    public static LessonFolder read(Path folder) throws IOException {
        Path real = folder.toRealPath();
        List<Lesson> lessons = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (Path file : lessonFilesIn(real)) {
            try {
                if (Files.size(file) > MOST_KILOBYTES << 10) {
                    throw new IOException("A lesson can have at most " + MOST_KILOBYTES + " KB.");
                }
                lessons.add(LessonParser.parse(TextFile.read(file).text().withLineFeeds(), real, lessons));
            } catch (MalformedLesson wrong) {
                problems.add(file.getFileName() + ":" + wrong.line + ": " + wrong.getMessage());
            } catch (TextFile.Undecodable wrong) {
                problems.add(file.getFileName() + ": " + IoErrorMessages.of(wrong) + " Save it as UTF-8.");
            } catch (IOException failure) {
                problems.add(file.getFileName() + ": " + IoErrorMessages.of(failure));
            }
        }
        return new LessonFolder(real, List.copyOf(lessons), List.copyOf(problems));
    }

    private static List<Path> lessonFilesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            List<Path> files =
                    all.filter(LessonFolder::isLesson).limit(MOST_LESSONS + 1).toList();
            if (files.isEmpty()) {
                throw new IOException("It has no lessons. Each is a file whose name ends in .md.");
            } else if (files.size() > MOST_LESSONS) {
                throw new IOException("It has more than " + MOST_LESSONS + " Markdown files.");
            }
            return files.stream()
                    .sorted(Comparator.comparing(LessonFolder::sortKey).thenComparing(Comparator.naturalOrder()))
                    .toList();
        }
    }

    private static boolean isLesson(Path file) {
        String name = nameOf(file);
        return name.endsWith(".md") && !name.startsWith(".") && !name.equals("readme.md");
    }

    /** With its length before each number, 2 comes before 10. */
    private static String sortKey(Path file) {
        return NUMBER.matcher(nameOf(file)).replaceAll(number -> {
            String digits = number.group().replaceFirst("^0+", "");
            return String.format(Locale.ROOT, "%03d%s", digits.length(), digits);
        });
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }
}
