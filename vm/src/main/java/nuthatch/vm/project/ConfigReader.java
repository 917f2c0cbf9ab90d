package nuthatch.vm.project;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import nuthatch.vm.project.Config.Problem;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** Reads the lines of a {@code .sqconfig} and of the files it includes, without knowing what the keys mean. */
final class ConfigReader {
    /** One {@code key = value}, as byte strings, and where it stands. */
    record Entry(String key, String value, Path file, int line) {}

    private static final int MOST_INCLUDES = 64;
    private static final String NO_BREAK_SPACE = ByteStrings.fromText("\u00A0");
    private static final Pattern LINE_END = Pattern.compile("\r{0,2}\n|\r");

    /** The start of a comment, in the group, or else a quoted value, which has none inside. */
    private static final Pattern COMMENT = Pattern.compile("(^;|[ \t];)|(?:=|^\\s*include)\\s*(?:\"[^\"]*\"|'[^']*')");

    private static final Pattern AFTER_KEY = Pattern.compile("[ \t=]");

    private final List<Entry> entries = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private final List<Path> reading = new ArrayList<>();
    private final List<Entry> includes = new ArrayList<>();
    private final List<Path> includedFiles = new ArrayList<>();

    ConfigReader(Path file) {
        try {
            read(file);
        } catch (IOException failure) {
            problems.add(new Problem(file, 1, String.valueOf(failure.getMessage())));
        }
    }

    List<Entry> entries() {
        return entries;
    }

    /** The lines that include a file. They are not among the entries. */
    List<Entry> includes() {
        return includes;
    }

    List<Path> includedFiles() {
        return includedFiles;
    }

    List<Problem> problems() {
        return problems;
    }

    void complain(Entry entry, String message) {
        problems.add(new Problem(entry.file(), entry.line(), message));
    }

    /** Resolves a path written with either kind of slash; null, with a complaint, if it cannot be one. */
    @Nullable
    Path resolve(Path beside, String path, Entry entry) {
        if (path.contains("\"")) {
            complain(entry, "a quote is not closed");
            return null;
        }
        try {
            return beside.resolveSibling(ByteStrings.toText(path).replace('\\', '/'))
                    .normalize();
        } catch (InvalidPathException invalid) {
            complain(
                    entry,
                    "not a path: " + FileNames.localeTrouble(invalid.getInput()).orElse(invalid.getReason()));
            return null;
        }
    }

    private void read(Path file) throws IOException {
        Source source = SourceFiles.read(file, file.toString());
        if (source.isUtf16()) {
            problems.add(new Problem(file, 1, "the text is in UTF-16; save the file as UTF-8"));
            return;
        }
        reading.add(file);
        String[] lines = LINE_END.split(source.code(), -1);
        int next = 0;
        while (next < lines.length) {
            int first = next + 1;
            StringBuilder joined = new StringBuilder();
            String line = withoutComment(lines[next++]);
            while (line.endsWith("\\")) {
                joined.append(line, 0, line.length() - 1);
                line = next < lines.length ? withoutComment(lines[next++]) : "";
                if (!line.isEmpty() && !Character.isWhitespace(line.charAt(0))) {
                    problems.add(new Problem(
                            file, next - 1, "a final `\\` joins the next line to this one, and that must be indented"));
                }
            }
            interpret(joined.append(line).toString().strip(), file, first);
        }
        reading.remove(file);
    }

    private static String withoutComment(String line) {
        int end = COMMENT.matcher(line)
                .results()
                .filter(match -> match.group(1) != null)
                .mapToInt(MatchResult::start)
                .findFirst()
                .orElse(line.length());
        return line.substring(0, end).stripTrailing();
    }

    /** Drops double quotes wherever they come in pairs, and single ones around the whole. */
    static String unquoted(String value) {
        if (value.matches("'[^']*'")) {
            return value.substring(1, value.length() - 1);
        }
        String bare = value.replace("\"", "");
        return (value.length() - bare.length()) % 2 == 0 ? bare : value;
    }

    private void interpret(String line, Path file, int number) {
        if (line.isEmpty()) {
            return;
        }
        String key = AFTER_KEY.split(line, 2)[0];
        int equals = line.indexOf('=');
        String value = line.substring(equals < 0 ? key.length() : equals + 1).strip();
        Entry entry = new Entry(key, key.equals("execute") ? value : unquoted(value), file, number);
        if (key.isEmpty() || (equals < 0 && !key.equals("include"))) {
            complain(entry, "expected `key = value`, or a comment after `;`");
        } else if (entry.value().isEmpty()) {
            complain(entry, "`" + ByteStrings.toText(key) + "` has no value");
        } else if (line.contains(NO_BREAK_SPACE) && !key.equals("execute")) {
            complain(entry, "this line has a no-break space; type an ordinary one in its place");
        } else if (Character.isUpperCase(key.charAt(0))) {
            complain(entry, "keys begin with a small letter, so `" + ByteStrings.toText(key) + "` means nothing");
        } else if (key.equals("include")) {
            include(entry);
        } else {
            entries.add(entry);
        }
    }

    private void include(Entry entry) {
        Path file = resolve(entry.file(), entry.value(), entry);
        if (file == null) {
            return;
        }
        includes.add(entry);
        includedFiles.add(file);
        if (reading.contains(file)) {
            complain(entry, file + " includes itself");
        } else if (includes.size() > MOST_INCLUDES) {
            complain(entry, "more than " + MOST_INCLUDES + " files are included");
        } else {
            try {
                read(file);
            } catch (IOException failure) {
                complain(entry, String.valueOf(failure.getMessage()));
            }
        }
    }
}
