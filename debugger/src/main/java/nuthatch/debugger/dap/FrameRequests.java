package nuthatch.debugger.dap;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import nuthatch.debugger.session.Bytecode;
import nuthatch.debugger.session.Capability;
import nuthatch.debugger.session.CodeRange;
import nuthatch.debugger.session.Columns;
import nuthatch.debugger.session.FrameParts;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.debugger.session.ScriptThread;
import nuthatch.debugger.session.StackFrame;
import nuthatch.debugger.session.Stop;
import nuthatch.vm.project.SourceFiles;
import org.eclipse.lsp4j.debug.DisassembleArguments;
import org.eclipse.lsp4j.debug.DisassembleResponse;
import org.eclipse.lsp4j.debug.DisassembledInstruction;
import org.eclipse.lsp4j.debug.DisassembledInstructionPresentationHint;
import org.eclipse.lsp4j.debug.ExceptionBreakMode;
import org.eclipse.lsp4j.debug.ExceptionInfoArguments;
import org.eclipse.lsp4j.debug.ExceptionInfoResponse;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.SourceArguments;
import org.eclipse.lsp4j.debug.SourceResponse;
import org.eclipse.lsp4j.debug.StackFramePresentationHint;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StackTraceResponse;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** The requests about threads, frames and their code. */
final class FrameRequests {
    record Listed(int id, String name) {}

    record Threads(List<Listed> threads) {}

    /** The protocol has no pages of threads. */
    private static final int MOST_THREADS = 1000;

    private static final int MOST_INSTRUCTIONS = 100_000;

    /**
     * The protocol's address of an instruction has the function's id in its upper half, and this plus the position in
     * its lower. Starting in the middle keeps the addresses on both sides within the same function.
     */
    private static final long FIRST_INSTRUCTION = 1L << 31;

    private final CurrentSession session;
    private final ClientConventions conventions;
    private final EventForwarder events;
    private final SourceReferences texts;

    // These last only for the current stop.
    private final Map<LoadedSource, Source> sources = new ConcurrentHashMap<>();
    private final Map<LoadedSource, Columns> columns = new ConcurrentHashMap<>();
    private final Map<Integer, Integer> frameOfFunction = new ConcurrentHashMap<>();

    FrameRequests(
            CurrentSession session, ClientConventions conventions, EventForwarder events, SourceReferences texts) {
        this.session = session;
        this.conventions = conventions;
        this.events = events;
        this.texts = texts;
        events.onContinue(sources::clear);
        events.onContinue(columns::clear);
        events.onContinue(frameOfFunction::clear);
    }

    @JsonRequest
    CompletableFuture<Threads> threads() {
        Threads onlyMain = new Threads(List.of(new Listed(ScriptThread.MAIN, "main")));
        return events.isPaused()
                ? session.get().threads().thenApply(FrameRequests::list).exceptionally(goneOn -> onlyMain)
                : completedFuture(onlyMain);
    }

    private static Threads list(List<ScriptThread> threads) {
        List<Listed> listed = new ArrayList<>();
        for (ScriptThread thread : threads) {
            String kind = thread.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ');
            if (listed.size() < MOST_THREADS || !thread.suspended()) {
                listed.add(
                        new Listed(thread.id(), thread.id() == ScriptThread.MAIN ? kind : kind + " " + thread.name()));
            }
        }
        return new Threads(listed);
    }

    @JsonRequest
    CompletableFuture<StackTraceResponse> stackTrace(StackTraceArguments request) {
        events.requirePause();
        int levels = requireNonNullElse(request.getLevels(), 0);
        int start = requireNonNullElse(request.getStartFrame(), 0);
        return session.get()
                .frames(request.getThreadId(), start, levels == 0 ? Integer.MAX_VALUE : levels)
                .thenCompose(page -> partsOf(page.items()).thenApply(parts -> {
                    StackTraceResponse response = new StackTraceResponse();
                    response.setStackFrames(page.items().stream()
                            .map(frame -> describe(frame, parts.getOrDefault(frame.id(), FrameParts.NONE)))
                            .toArray(org.eclipse.lsp4j.debug.StackFrame[]::new));
                    response.setTotalFrames(page.total());
                    return response;
                }));
    }

    /** By the ids of the frames. It is empty if the target knows only lines. */
    private CompletableFuture<Map<Integer, FrameParts>> partsOf(List<StackFrame> frames) {
        List<Integer> ids = frames.stream()
                .filter(frame -> frame.function() != 0)
                .map(StackFrame::id)
                .toList();
        return session.get()
                .capability(Capability.EXPRESSION_STEPS)
                .map(steps -> steps.parts(ids)
                        .thenApply(parts ->
                                IntStream.range(0, ids.size()).boxed().collect(Collectors.toMap(ids::get, parts::get))))
                .orElseGet(() -> completedFuture(Map.of()));
    }

    private org.eclipse.lsp4j.debug.StackFrame describe(StackFrame frame, FrameParts parts) {
        var described = new org.eclipse.lsp4j.debug.StackFrame();
        described.setId(frame.id());
        described.setName(frame.name());
        if (frame.source() == null) {
            described.setPresentationHint(StackFramePresentationHint.SUBTLE);
        } else {
            described.setSource(sources.computeIfAbsent(frame.source(), this::describe));
            described.setLine(conventions.lineForClient(frame.line()));
            described.setColumn(conventions.columnForClient(0));
            if (frame.function() != 0
                    && session.get().capability(Capability.EXPRESSION_STEPS).isPresent()) {
                setColumns(
                        described,
                        frame.line(),
                        parts,
                        columns.computeIfAbsent(frame.source(), file -> ClientConventions.columnsOf(file.source())));
            }
        }
        if (frame.function() != 0) {
            frameOfFunction.putIfAbsent(frame.function(), frame.id());
            described.setInstructionPointerReference(address(frame.function(), frame.position()));
        }
        return described;
    }

    /**
     * Points at the frame's current part or, if there is none, at the one that it has just evaluated. The protocol's range
     * starts on the frame's line, so a part that starts above is cut to that.
     */
    private void setColumns(org.eclipse.lsp4j.debug.StackFrame described, int line, FrameParts parts, Columns text) {
        Optional<CodeRange> part = Stream.concat(
                        Stream.ofNullable(parts.current()),
                        parts.values().stream().filter(FrameParts.Value::latest).map(FrameParts.Value::part))
                .filter(range -> text.lineOf(range.start()) <= line && line <= text.lineOf(range.end()))
                .findFirst();
        int column = part.map(CodeRange::start)
                .filter(start -> text.lineOf(start) == line)
                .map(text::columnOf)
                .orElseGet(() -> text.indentationOf(line));
        described.setColumn(conventions.columnForClient(column));
        part.ifPresent(range -> {
            described.setEndLine(conventions.lineForClient(text.lineOf(range.end())));
            described.setEndColumn(conventions.columnForClient(text.columnOf(range.end())));
        });
    }

    /**
     * Describes a source to the client. If the file no longer has the running text, it adds a reference by which to
     * fetch that.
     */
    private Source describe(LoadedSource file) {
        Path path = file.loadedAs();
        Source source = new Source();
        source.setName(path == null ? file.name() : path.getFileName().toString());
        source.setPath(conventions.pathForClient(file));
        if (path == null || differs(path, file)) {
            source.setSourceReference(texts.referenceTo(file));
            source.setOrigin(
                    file.remote()
                            ? "as the target has it"
                            : path == null ? "compiled from a string" : "as it was loaded; the file has changed since");
        }
        return source;
    }

    private static boolean differs(Path path, LoadedSource running) {
        try {
            return !SourceFiles.read(path, running.name())
                    .code()
                    .equals(running.source().code());
        } catch (IOException gone) {
            return true;
        }
    }

    @JsonRequest
    CompletableFuture<SourceResponse> source(SourceArguments request) {
        int inSource = SourceReferences.referenceIn(request.getSource());
        int reference = inSource > 0 ? inSource : request.getSourceReference();
        SourceResponse response = new SourceResponse();
        response.setContent(texts.get(reference).text());
        return completedFuture(response);
    }

    @JsonRequest
    CompletableFuture<ExceptionInfoResponse> exceptionInfo(ExceptionInfoArguments anyThread) {
        Stop stop = events.requirePause();
        if (stop.thrown() == null) {
            throw new RequestRefused("the script has not stopped at a throw");
        }
        boolean uncaught = stop.reason() == Stop.Reason.UNCAUGHT_THROW;
        ExceptionInfoResponse response = new ExceptionInfoResponse();
        response.setExceptionId(
                stop.reason() == Stop.Reason.LOGGED_ERROR
                        ? "logerr"
                        : (uncaught ? "uncaught " : "caught ") + stop.thrown().type());
        response.setDescription(stop.description());
        response.setBreakMode(uncaught ? ExceptionBreakMode.UNHANDLED : ExceptionBreakMode.ALWAYS);
        return completedFuture(response);
    }

    @JsonRequest
    CompletableFuture<DisassembleResponse> disassemble(DisassembleArguments request) {
        String reference = ClientConventions.required(request.getMemoryReference(), "memoryReference");
        long address = reference.matches("0x\\p{XDigit}{1,15}") ? Long.decode(reference) : 0;
        Integer frame = frameOfFunction.get((int) (address >> Integer.SIZE));
        if (frame == null) {
            throw new RequestRefused("no frame is at " + reference);
        } else if (request.getInstructionCount() > MOST_INSTRUCTIONS) {
            throw new RequestRefused("at most " + MOST_INSTRUCTIONS + " instructions can be listed at once");
        }
        long first = Integer.toUnsignedLong((int) address)
                - FIRST_INSTRUCTION
                + requireNonNullElse(request.getOffset(), 0)
                + requireNonNullElse(request.getInstructionOffset(), 0);
        return session.get()
                .with(Capability.DISASSEMBLY, part -> part.bytecode(frame))
                .thenApply(code -> {
                    DisassembleResponse response = new DisassembleResponse();
                    response.setInstructions(LongStream.range(first, first + request.getInstructionCount())
                            .mapToObj(position -> describe(code, position))
                            .toArray(DisassembledInstruction[]::new));
                    return response;
                });
    }

    private DisassembledInstruction describe(Bytecode code, long position) {
        DisassembledInstruction instruction = new DisassembledInstruction();
        instruction.setAddress(address(code.function(), position));
        if (position < 0 || position >= code.operations().size()) {
            instruction.setInstruction("");
            instruction.setPresentationHint(DisassembledInstructionPresentationHint.INVALID);
            return instruction;
        }
        Bytecode.Operation operation = code.operations().get((int) position);
        instruction.setInstruction(String.format("%3d  %-16s %s", position, operation.name(), operation.text()));
        instruction.setSymbol(code.name());
        instruction.setLocation(sources.computeIfAbsent(code.source(), this::describe));
        instruction.setLine(conventions.lineForClient(operation.line()));
        return instruction;
    }

    private static String address(int function, long position) {
        return "0x" + Long.toHexString(((long) function << Integer.SIZE) + FIRST_INSTRUCTION + position);
    }
}
