package nuthatch.ide.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import nuthatch.debugger.lab.paths.PathChecker;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Source;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options and the work of {@code lab --check}. */
final class HostCheck {
    @Option(
            names = "--check",
            required = true,
            description = "Follows the stack along every path, without running. The status is 1 if there is a mistake.")
    boolean isAsked;

    @Option(names = "--format", paramLabel = "text|json", description = "As JSON, each finding is an object on a line.")
    private DiagnosticPrinter.Format format = DiagnosticPrinter.Format.TEXT;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "C++ files, or folders to search for them.")
    private List<Path> paths = List.of();

    int run(PrintWriter out) {
        var printer = new DiagnosticPrinter(out, format);
        Set<Path> seen = new HashSet<>();
        Consumer<Path> unreadable =
                folder -> printer.print(List.of(PrintedDiagnostic.ofFile(folder, "cannot list " + folder)));
        for (Path path : paths) {
            for (Path file : SourceFiles.filesIn(path, Integer.MAX_VALUE, PathChecker::isHostCode, unreadable)) {
                if (seen.add(file.toAbsolutePath().normalize())) {
                    printer.print(check(file));
                }
            }
        }
        return printer.hasPrinted(Diagnostic.Severity.ERROR) || printer.hasPrinted(Diagnostic.Severity.WARNING) ? 1 : 0;
    }

    private static List<PrintedDiagnostic> check(Path file) {
        try {
            Source source = SourceFiles.read(file, file.toString());
            if (source.isUtf16()) {
                return List.of(PrintedDiagnostic.ofFile(file, "it is in UTF-16; save it as UTF-8"));
            }
            return PathChecker.check(ByteStrings.toText(source.code())).findings().stream()
                    .map(finding -> PrintedDiagnostic.of(file, finding))
                    .toList();
        } catch (IOException failure) {
            return List.of(PrintedDiagnostic.ofFile(file, String.valueOf(failure.getMessage())));
        }
    }
}
