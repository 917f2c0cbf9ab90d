package nuthatch.vm.analysis.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import nuthatch.vm.analysis.setup.Stubs;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Feature;
import nuthatch.vm.syntax.LanguageVersion;
import nuthatch.vm.syntax.Lines;
import nuthatch.vm.syntax.Parser;
import nuthatch.vm.syntax.Script;
import nuthatch.vm.syntax.Source;
import nuthatch.vm.syntax.Span;
import org.jspecify.annotations.Nullable;

/** One version of a script's text, saved or not. It never changes, and compares by identity. */
public final class ScriptSnapshot {
    private final @Nullable Path file;
    private final Source source;
    private final Charset charset;
    final Lines lines;

    /** For each line that has been asked about, the offsets of its bytes that begin no UTF-16 char. */
    private final Map<Integer, int[]> trailingBytes = new ConcurrentHashMap<>(0);

    private volatile @Nullable ScriptSummary summary;

    private ScriptSnapshot(@Nullable Path file, Source source) {
        this(file, source, UTF_8);
    }

    private ScriptSnapshot(@Nullable Path file, Source source, Charset charset) {
        this.charset = charset;
        this.file = file;
        this.source = source;
        lines = new Lines(source.code());
    }

    /** The text of a file, which is given by its real path. */
    public static ScriptSnapshot of(Path file, String text) {
        return new ScriptSnapshot(file, new Source(ByteStrings.fromText(file.toString()), ByteStrings.fromText(text)));
    }

    /** The very bytes of a file, to be checked. Its places count in the chars of its encoding. */
    public static ScriptSnapshot of(Path file, byte[] content, Charset charset) {
        return new ScriptSnapshot(file, Source.ofFile(ByteStrings.fromText(file.toString()), content), charset);
    }

    /** A text that is in no file. */
    public static ScriptSnapshot untitled(String name, String text) {
        return new ScriptSnapshot(null, new Source(ByteStrings.fromText(name), ByteStrings.fromText(text)));
    }

    static ScriptSnapshot read(Path file) throws IOException {
        return new ScriptSnapshot(file, SourceFiles.read(file, file.toString()));
    }

    /** Whether a file holds Quirrel, to judge by its path. */
    public static boolean isScript(Path file) {
        return SourceFiles.hasScriptExtension(file) || isStub(file);
    }

    /** Whether a file stands in for a module that is built into the game, whose name it has in a folder {@code stubs}. */
    static boolean isStub(Path file) {
        return file.resolveSibling("").endsWith(Stubs.FOLDER)
                && !SourceFiles.hasScriptExtension(file)
                && !SourceFiles.isHidden(file);
    }

    /** Null if it is untitled. */
    public @Nullable Path file() {
        return file;
    }

    /** Without any folder. */
    public String name() {
        return file == null ? ByteStrings.toText(source.name()) : String.valueOf(file.getFileName());
    }

    /** Whether its bytes are those of a text in some encoding. */
    public boolean hasText(String text, Charset encoding) {
        return code().equals(ByteStrings.fromBytes(text.getBytes(encoding)));
    }

    public Source source() {
        return source;
    }

    /**
     * What to underline. That is only a problem's first line, so that one about a whole function does not hide those
     * inside it. Something that is missing has no text of its own, so it is given the nearest char before it.
     */
    public SourceRange placeOf(Diagnostic diagnostic) {
        String code = code();
        int start = Math.min(diagnostic.span().start(), code.length());
        int end = Math.max(start, Math.min(diagnostic.span().end(), code.length()));
        end = start + code.substring(start, end).lines().findFirst().orElse("").length();
        if (code.substring(start, end).isBlank()) {
            end = Math.min(start + 1, code.length());
            while (end > 0 && Character.isWhitespace(code.charAt(end - 1))) {
                end--;
            }
            start = Math.max(0, end - 1);
        }
        while (charset.equals(UTF_8) && start > 0 && isContinuation(code.charAt(start))) {
            start--;
        }
        while (charset.equals(UTF_8) && end < code.length() && isContinuation(code.charAt(end))) {
            end++;
        }
        return new SourceRange(this, start, end);
    }

    String code() {
        return source.code();
    }

    ScriptSnapshot with(String code) {
        return new ScriptSnapshot(file, new Source(source.name(), code), charset);
    }

    Script parse() {
        return parse(LanguageVersion.UNSTATED);
    }

    Script parse(LanguageVersion version) {
        return Parser.parse(source, Feature.DEFAULTS, version);
    }

    boolean hasSummary() {
        return summary != null;
    }

    ScriptSummary summary() {
        ScriptSummary known = summary;
        return known != null ? known : summary(parse());
    }

    /** For a caller that has parsed it already. */
    ScriptSummary summary(Script parsed) {
        ScriptSummary known = summary;
        if (known == null) {
            known = ScriptSummary.of(this, parsed);
            summary = known;
        }
        return known;
    }

    SourceRange place(Span span) {
        return new SourceRange(this, span.start(), span.end());
    }

    Position point(int offset) {
        return point(offset, charset);
    }

    Position point(int offset, Charset encoding) {
        int line = lines.lineOf(offset);
        int start = lines.start(line);
        return new Position(
                line,
                encoding.equals(UTF_8)
                        ? offset
                                - start
                                - countBelow(trailingBytes.computeIfAbsent(line, this::trailingBytesOf), offset)
                        : new String(ByteStrings.toBytes(code().substring(start, offset)), encoding).length());
    }

    /** That of the nearest place in the text. */
    int offset(Position point) {
        int line = Math.min(point.line(), lines.count() - 1);
        String text = ByteStrings.toText(line(line));
        String before = text.substring(0, Math.min(point.column(), text.length()));
        return Math.min(lines.start(line) + ByteStrings.fromText(before).length(), lines.end(line));
    }

    String line(int line) {
        return code().substring(lines.start(line), lines.end(line));
    }

    /** Four bytes make two chars, so the second of those counts as a beginning. */
    private int[] trailingBytesOf(int line) {
        String code = code();
        return IntStream.range(lines.start(line), lines.start(line + 1))
                .filter(at -> isContinuation(code.charAt(at)) && at > 0 && code.charAt(at - 1) < 0xF0)
                .toArray();
    }

    private static int countBelow(int[] sorted, int limit) {
        int found = Arrays.binarySearch(sorted, limit);
        return found >= 0 ? found : -found - 1;
    }

    private static boolean isContinuation(char each) {
        return (each & 0xC0) == 0x80;
    }
}
