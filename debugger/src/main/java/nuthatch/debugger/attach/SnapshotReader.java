package nuthatch.debugger.attach;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.gson.JsonParseException;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.debugger.attach.Messages.Cell;
import nuthatch.debugger.attach.Messages.Child;
import nuthatch.debugger.attach.Messages.Frame;
import nuthatch.debugger.attach.Messages.Value;
import nuthatch.debugger.attach.Snapshot.Header;
import nuthatch.vm.project.SourceFiles;
import org.jspecify.annotations.Nullable;

/** Reads a snapshot's file, and checks all of it, so that nothing else has to doubt a {@link Snapshot}. */
final class SnapshotReader {
    /** A writer stops with the line that passes 32 MB. */
    static final int MOST_MEGABYTES = 128;

    /** An editor may have put a byte order mark first. */
    private static final Pattern START =
            Pattern.compile("\\s*(?:\u00ef\u00bb\u00bf)?\\s*(\\{\\s*\"snapshot\"\\s*:\\s*(\\d{1,9})\\b)");

    private static final int START_BYTES = 256;
    private static final String CUT_OFF = "it is cut off; have it sent again";

    private record Page(int handle, @Nullable List<Child> children, boolean end) {}

    private final BufferedReader lines;
    private final List<List<Child>> contents = new ArrayList<>();

    /** The first mention of each handle. */
    private final Map<Integer, Value> parents = new HashMap<>();

    private int lineNumber;

    private SnapshotReader(BufferedReader lines) {
        this.lines = lines;
    }

    /** The message of the exception is for the user, and names the file and the cause. */
    static Snapshot read(Path file) throws IOException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw new IOException("it is not a plain file");
            } else if (attributes.size() > MOST_MEGABYTES << 20) {
                throw new IOException("it is larger than the limit of " + MOST_MEGABYTES + " MB for a snapshot");
            }
            try (BufferedReader lines = Files.newBufferedReader(file, ISO_8859_1)) {
                return new SnapshotReader(lines).read();
            } catch (OutOfMemoryError full) {
                throw new IOException("there is not enough memory for it", full);
            }
        } catch (IOException failure) {
            throw new IOException("cannot open " + file + ": " + SourceFiles.cause(failure), failure);
        }
    }

    private Snapshot read() throws IOException {
        skipToHeader();
        try {
            Header header = next(Header.class);
            check(header);
            for (Page page = next(Page.class); !page.end; page = next(Page.class)) {
                add(page);
            }
            require(nextLine() == null);
            return new Snapshot(header, contents);
        } catch (JsonParseException | IllegalArgumentException malformed) {
            throw new IOException("it is damaged in line " + lineNumber, malformed);
        }
    }

    private void skipToHeader() throws IOException {
        char[] start = new char[START_BYTES];
        lines.mark(START_BYTES);
        String text = new String(start, 0, Math.max(0, lines.read(start)));
        Matcher found = START.matcher(text);
        if (!found.lookingAt()) {
            throw new IOException(text.isEmpty() ? "it is empty" : "it is not a snapshot");
        } else if (Integer.parseInt(found.group(2)) > Snapshot.VERSION) {
            throw new IOException("it is a snapshot of version " + found.group(2) + ", which needs a later Nuthatch");
        }
        lines.reset();
        var unused = lines.skip(found.start(1));
        lineNumber = (int)
                text.chars().limit(found.start(1)).filter(each -> each == '\n').count();
    }

    private @Nullable String nextLine() throws IOException {
        String line;
        do {
            line = lines.readLine();
            lineNumber += line == null ? 0 : 1;
        } while (line != null && line.isBlank());
        return line;
    }

    private <T> T next(Class<T> type) throws IOException {
        String line = nextLine();
        if (line == null) {
            throw new IOException(CUT_OFF);
        }
        try {
            return present(Messages.parse(line, type));
        } catch (JsonParseException malformed) {
            if (lines.read() < 0) {
                throw new IOException(CUT_OFF, malformed);
            }
            throw malformed;
        }
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new IllegalArgumentException();
        }
    }

    /** The parser leaves null in any part that the file lacks, whatever the record declares. */
    private static <T> T present(@Nullable T part) {
        require(part != null);
        return Objects.requireNonNull(part);
    }

    private void check(Header header) {
        present(header.name());
        present(header.folder());
        checkValue(header.thrown());
        present(header.sources()).forEach(source -> present(present(source).name()));
        present(header.threads()).forEach(thread -> present(present(thread).kind()));
        require(header.threads().stream().anyMatch(thread -> thread.thread() == header.thread()));
        require(!present(header.frames()).isEmpty() && header.frames().size() <= header.total());
        for (Frame frame : header.frames()) {
            present(present(frame).name());
            require(frame.line() >= 0);
            checkValue(frame.locals());
            checkValue(frame.freeVariables());
            checkValue(frame.slots());
            checkValue(frame.globals());
            require(frame.locals().handle() > 0);
        }
    }

    private void add(Page page) {
        if (page.handle == contents.size() + 1) {
            contents.add(new ArrayList<>(present(page.children).size()));
        }
        require(page.handle == contents.size());
        Value parent = present(parents.get(page.handle));
        List<Child> children = contents.get(page.handle - 1);
        for (Child child : present(page.children)) {
            checkValue(present(child).value());
            Value key = child.key();
            if (key == null) {
                present(child.name());
            } else {
                checkBrief(key);
            }
            if (parent.type().equals("array")) {
                require(Integer.toString(children.size()).equals(present(key).text()));
            }
            Cell cell = child.cell();
            require(cell == null || (cell.level() >= 0 && cell.slot() >= 0));
            children.add(child);
        }
        require(children.size() <= parent.size());
    }

    private void checkValue(Value value) {
        checkBrief(value);
        if (value.size() > 0 || value.handle() != 0) {
            require(value.handle() > 0);
            Value first = parents.computeIfAbsent(value.handle(), handle -> value);
            require(first.size() == value.size()
                    && first.address() == value.address()
                    && first.type().equals(value.type()));
        }
    }

    private static void checkBrief(Value value) {
        require(present(value).size() >= 0);
        switch (present(value.type())) {
            case "integer" -> present(Long.valueOf(present(value.text())));
            case "float" -> present(Integer.valueOf(present(value.text())));
            case "bool" -> require("true".equals(value.text()) || "false".equals(value.text()));
            case "string" -> {
                String bytes = present(value.text());
                require(bytes.length() == Math.min(value.length(), ValueDescriber.LONGEST_STRING));
                require(bytes.chars().allMatch(each -> each <= 0xFF));
            }
            case "table", "array", "class", "instance" -> require(value.address() != 0);
            default -> {
                // Any other is only shown.
            }
        }
    }
}
