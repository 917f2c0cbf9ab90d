package nuthatch.ide.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import nuthatch.vm.Quirrel;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.DreyConfig;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Source;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = "Reports the problems in scripts without running any. The status is 1 if there is an error.")
final class CheckCommand implements Callable<Integer> {
    static final class Depth {
        @Option(names = "--analyze", description = "Adds the static analyzer's warnings and hints.")
        boolean analyze;

        @Option(names = "--syntax-only", description = "Only parses.")
        boolean syntaxOnly;
    }

    @ArgGroup
    private Depth depth = new Depth();

    @Option(names = "--format", paramLabel = "text|json", description = "As JSON, each problem is an object on a line.")
    private DiagnosticPrinter.Format format = DiagnosticPrinter.Format.TEXT;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "Scripts, or folders to search for .nut files.")
    private List<Path> paths = List.of();

    @Spec
    private CommandSpec command = CommandSpec.create();

    private final SourceChecker checker = new SourceChecker(Path.of(""));

    @Override
    public Integer call() {
        ExecutorService workers = Executors.newFixedThreadPool(
                Runtime.getRuntime().availableProcessors(), work -> Quirrel.newThread("check", work));
        List<CompletableFuture<List<PrintedDiagnostic>>> results = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        for (Path path : paths) {
            Consumer<Path> unreadable = folder -> results.add(CompletableFuture.completedFuture(
                    List.of(PrintedDiagnostic.ofFile(folder, "cannot list " + folder))));
            for (Path file : SourceFiles.scriptsIn(path, Integer.MAX_VALUE, unreadable)) {
                if (seen.add(file.toAbsolutePath().normalize())) {
                    results.add(CompletableFuture.supplyAsync(() -> check(file), workers));
                }
            }
        }
        workers.shutdown();
        if (!depth.syntaxOnly) {
            warnOfConfigs(seen);
        }
        var printer = new DiagnosticPrinter(command.commandLine().getOut(), format);
        results.forEach(result -> printer.print(result.join()));
        return printer.hasPrinted(Diagnostic.Severity.ERROR) ? 1 : 0;
    }

    /** On standard error, so that the findings stay those of the scripts. */
    private void warnOfConfigs(Set<Path> scripts) {
        PrintWriter err = command.commandLine().getErr();
        scripts.stream()
                .map(script -> script.resolveSibling(""))
                .distinct()
                .sorted()
                .flatMap(folder -> Stream.concat(
                        Config.nearest(folder).problems().stream(), DreyConfig.nearest(folder).problems().stream()))
                .distinct()
                .forEach(problem -> err.println("Warning: " + problem));
        err.flush();
    }

    private List<PrintedDiagnostic> check(Path file) {
        try {
            Source source = SourceFiles.read(file, file.toString());
            List<Diagnostic> diagnostics = depth.syntaxOnly
                    ? SourceChecker.checkSyntax(source, file)
                    : depth.analyze ? checker.analyze(source, file) : checker.check(source, file);
            return PrintedDiagnostic.of(file, source, diagnostics);
        } catch (IOException failure) {
            return List.of(PrintedDiagnostic.ofFile(file, String.valueOf(failure.getMessage())));
        } catch (OutOfMemoryError full) {
            return List.of(
                    PrintedDiagnostic.ofFile(file, "there is not enough memory to check it; give Java more with -Xmx"));
        }
    }
}
