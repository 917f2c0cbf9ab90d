package nuthatch.debugger.dap;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import nuthatch.debugger.session.BreakpointSpec;
import nuthatch.debugger.session.BreakpointStatus;
import nuthatch.debugger.session.Columns;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.SourceId;
import nuthatch.vm.project.FileNames;
import nuthatch.vm.syntax.Source;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.BreakpointNotVerifiedReason;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.jspecify.annotations.Nullable;

/** How one client counts lines and columns and names files, and what it can show. */
final class ClientConventions {

    /**
     * The path by which the client knows each file, by the file's real path. Given another path of the same file, an
     * editor would open it twice.
     */
    private final Map<Path, Path> spellings = new ConcurrentHashMap<>();

    private @Nullable Path program;
    private volatile int firstLine = 1;
    private volatile int firstColumn = 1;
    private volatile boolean usesUris;
    private volatile boolean showsProgress;

    static <T> T required(@Nullable T argument, String name) {
        if (argument == null) {
            throw new RequestRefused("`" + name + "` is missing");
        }
        return argument;
    }

    void learn(InitializeRequestArguments client) {
        firstLine = Objects.equals(client.getLinesStartAt1(), false) ? 0 : 1;
        firstColumn = Objects.equals(client.getColumnsStartAt1(), false) ? 0 : 1;
        usesUris = Objects.equals(client.getPathFormat(), "uri");
        showsProgress = Objects.equals(client.getSupportsProgressReporting(), true);
    }

    boolean showsProgress() {
        return showsProgress;
    }

    int lineFromClient(int line) {
        return line - firstLine + 1;
    }

    int lineForClient(int line) {
        return line + firstLine - 1;
    }

    int firstColumn() {
        return firstColumn;
    }

    /** Takes UTF-16 chars, from 0. */
    int columnForClient(int column) {
        return column + firstColumn;
    }

    /** The protocol does not say how the client decodes a file. One that is not UTF-8 is taken to have a char in each byte. */
    static Columns columnsOf(Source source) {
        return Columns.guessing(source, StandardCharsets.ISO_8859_1);
    }

    static Path pathFromClient(String text) {
        try {
            return text.startsWith("file:") ? Path.of(URI.create(text)) : Path.of(text);
        } catch (IllegalArgumentException | FileSystemNotFoundException impossible) {
            throw new RequestRefused("`" + text + "` cannot be a file: "
                    + FileNames.localeTrouble(text).orElse(impossible.getMessage()));
        }
    }

    void rememberProgram(Path file) {
        remember(file);
        program = SourceId.identity(file);
    }

    /** Whether a file is the script to launch. Any file may be, until the client has said which. */
    boolean mayBeProgram(Path file) {
        return program == null || program.equals(SourceId.identity(file));
    }

    void remember(Path file) {
        Path identity = SourceId.identity(file);
        Path tidy = file.toAbsolutePath().normalize();
        spellings.put(identity, SourceId.identity(tidy).equals(identity) ? tidy : file.toAbsolutePath());
    }

    @Nullable
    String pathForClient(LoadedSource source) {
        Path path = source.path() == null ? null : spellings.getOrDefault(source.path(), source.loadedAs());
        return path == null ? null : usesUris ? path.toUri().toString() : path.toString();
    }

    Breakpoint describe(BreakpointStatus status, BreakpointIds ids) {
        Breakpoint breakpoint = new Breakpoint();
        breakpoint.setId(ids.forClient(status.id()));
        breakpoint.setVerified(status.state() == BreakpointStatus.State.BOUND);
        if (status.line() > 0) {
            breakpoint.setLine(lineForClient(status.line()));
        }
        Columns columns = ids.columnsOf(status.id());
        if (columns != null && status.column() != BreakpointSpec.Line.WHOLE_LINE) {
            breakpoint.setColumn(columnForClient(columns.inChars(status.line(), status.column())));
        }
        if (!status.message().isEmpty()) {
            breakpoint.setMessage(status.message());
        }
        if (!breakpoint.isVerified()) {
            breakpoint.setReason(
                    status.state() == BreakpointStatus.State.PENDING
                            ? BreakpointNotVerifiedReason.PENDING
                            : BreakpointNotVerifiedReason.FAILED);
        }
        return breakpoint;
    }
}
