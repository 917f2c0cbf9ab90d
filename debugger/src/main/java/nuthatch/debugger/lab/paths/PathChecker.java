package nuthatch.debugger.lab.paths;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.code.FunctionDefinition;
import nuthatch.debugger.lab.paths.code.HostFile;
import nuthatch.debugger.lab.paths.flow.FileAnalysis;
import nuthatch.debugger.lab.paths.flow.FunctionResult;
import nuthatch.debugger.lab.paths.flow.StackFault;
import nuthatch.debugger.lab.paths.parse.HostFileReader;
import nuthatch.vm.Quirrel;

/** Follows the stack through the functions of a C++ file. It reads no other file, and runs nothing. */
public final class PathChecker {
    private static final int MOST_MEGABYTES = 4;
    private static final Pattern FILE_NAME = Pattern.compile("(?i).*\\.(?:cpp|cc|cxx|c|h|hpp|hh|hxx|inl|ipp|mm)");

    private final HostLines lines;
    private final SortedMap<Integer, CheckedFunction> functions = new TreeMap<>();
    private final Map<List<Object>, PathFinding> findings = new LinkedHashMap<>();

    private PathChecker(String source) {
        lines = new HostLines(source);
    }

    /** Whether a file's name says that it is C++. */
    public static boolean isHostCode(Path file) {
        return FILE_NAME.matcher(String.valueOf(file.getFileName())).matches();
    }

    /**
     * Checks a file's text, in a time that is bounded by its length.
     *
     * @throws IOException with the reason, for the user, if the text is too long or the parser cannot be loaded
     */
    public static PathReport check(String source) throws IOException {
        if (source.length() > MOST_MEGABYTES << 20) {
            throw new IOException("it is larger than the limit of " + MOST_MEGABYTES + " MB");
        }
        try {
            // The work recurses as deeply as the code is nested, so it gets a thread with room for that.
            return CompletableFuture.supplyAsync(
                            () -> new PathChecker(source).report(source),
                            work -> Quirrel.newThread("path check", work).start())
                    .join();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof UncheckedIOException refusal) {
                throw refusal.getCause();
            }
            throw failure;
        }
    }

    private PathReport report(String source) {
        try {
            for (HostFile file : HostFileReader.read(source)) {
                FileAnalysis.of(file).forEach(this::add);
                file.strays()
                        .forEach(call -> addHint(
                                "", call, "This call is not followed: it is in no function that can be made out."));
            }
        } catch (IOException refusal) {
            throw new UncheckedIOException(refusal);
        }
        return new PathReport(
                List.copyOf(functions.values()),
                findings.values().stream()
                        .sorted(Comparator.comparingInt(PathFinding::start))
                        .toList());
    }

    /** A function comes once for each choice of {@code #if} branches. */
    private void add(FunctionResult result) {
        FunctionDefinition function = result.function();
        var pictures = new PathPictures(result, lines);
        functions.merge(function.at().start(), new CheckedFunction(result, lines, pictures), CheckedFunction::with);
        String title = function.isLambda() ? "This lambda" : "`" + function.title() + "`";
        result.obstacle()
                .ifPresent(obstacle -> addHint(
                        function.title(), obstacle.at(), title + " is not followed: " + obstacle.reason() + "."));
        for (StackFault fault : result.faults()) {
            Extent at = fault.at();
            findings.computeIfAbsent(
                    List.of(fault.kind(), at.start()),
                    any -> new PathFinding(
                            fault.kind().id(),
                            function.title(),
                            lines.positionOf(at.start()),
                            at.start(),
                            at.end(),
                            fault.message(),
                            fault.kind().help(),
                            pictures.pathTo(fault)));
        }
    }

    private void addHint(String function, Extent at, String message) {
        findings.putIfAbsent(
                List.of(PathFinding.NOT_FOLLOWED, at.start()),
                new PathFinding(
                        PathFinding.NOT_FOLLOWED,
                        function,
                        lines.positionOf(at.start()),
                        at.start(),
                        at.end(),
                        message,
                        "Nothing is known of the stack there, right or wrong.",
                        List.of()));
    }
}
