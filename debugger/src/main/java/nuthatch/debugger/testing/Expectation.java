package nuthatch.debugger.testing;

import static java.nio.charset.StandardCharsets.UTF_16;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import nuthatch.debugger.testing.ScriptTest.Convention;
import nuthatch.vm.modules.SourceReader;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;

/**
 * What a test must print. All texts are byte strings.
 *
 * @param lines without blanks at their ends, and without blank lines after the last
 * @param loggedErrors each must be part of some error that the script logs
 */
record Expectation(Path file, List<String> lines, List<String> loggedErrors, boolean wasUtf16) {
    /**
     * Empty for a test that has only a status to show.
     *
     * @throws IOException with a message for the user
     */
    static Optional<Expectation> of(ScriptTest test, SourceReader reader) throws IOException {
        if (test.expectedFile().isEmpty()) {
            return Optional.empty();
        }
        Path file = test.expectedFile().get();
        Source saved = read(file, reader);
        Path log = file.resolveSibling(file.getFileName() + "_logerr");
        List<String> loggedErrors = test.convention() == Convention.EXPECTED && Files.exists(log)
                ? linesOf(read(log, reader)).stream()
                        .map(String::strip)
                        .filter(line -> !line.isEmpty())
                        .toList()
                : List.of();
        return Optional.of(new Expectation(file, linesOf(saved), loggedErrors, saved.isUtf16()));
    }

    /** After the last line, all are blank. */
    String line(int index) {
        return index < lines.size() ? lines.get(index) : "";
    }

    /** A cause of a difference in a line that lies in how the file was made, and not in the script. Else empty. */
    String adviceOn(int index, String printed, ScriptTest test) {
        String expected = line(index);
        String name = ByteStrings.fromText(test.name());
        if (expected.equals(printed)) {
            return "";
        } else if (printed.contains(name) && withoutFolders(expected).equals(withoutFolders(printed))) {
            return "It names the script by another path. Paths count from the working folder, so run the tests from the"
                    + " folder in which " + file.getFileName() + " was made.";
        } else if (isUtf8(expected) && composed(expected).equals(composed(printed))) {
            return "The two lines look alike, but only one has its accents as characters of their own.";
        } else if (!asciiOf(expected).equals(asciiOf(printed))) {
            return "";
        } else if (wasUtf16) {
            return file.getFileName() + " is UTF-16. Windows PowerShell's > writes that, and garbles what is not ASCII."
                    + " Make it again with cmd.exe.";
        } else if (isUtf8(expected) != isUtf8(printed)) {
            return "Only one of the two lines is UTF-8. Save " + file.getFileName() + " in the script's encoding.";
        }
        return "";
    }

    private static String withoutFolders(String line) {
        return line.replaceAll("(?<![^\\s(\\[])[^\\s(\\[]*[/\\\\]", "");
    }

    private static String asciiOf(String bytes) {
        return bytes.replaceAll("[^\\x00-\\x7F]", "");
    }

    private static String composed(String bytes) {
        return Normalizer.normalize(ByteStrings.toText(bytes), Normalizer.Form.NFC);
    }

    private static boolean isUtf8(String bytes) {
        return ByteStrings.fromText(ByteStrings.toText(bytes)).equals(bytes);
    }

    private static Source read(Path file, SourceReader reader) throws IOException {
        return reader.read(file, String.valueOf(file.getFileName()));
    }

    private static List<String> linesOf(Source saved) throws IOException {
        String bytes = saved.code();
        if (saved.isUtf16()) {
            if (bytes.charAt(0) == 0 || bytes.charAt(1) == 0) {
                throw new IOException(ByteStrings.toText(saved.name())
                        + " looks like UTF-16 without a byte order mark. Save it as UTF-8.");
            }
            bytes = ByteStrings.fromText(new String(ByteStrings.toBytes(bytes), UTF_16));
        }
        return bytes.stripTrailing().lines().map(String::stripTrailing).toList();
    }
}
