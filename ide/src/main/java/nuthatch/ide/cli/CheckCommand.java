package nuthatch.ide.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import nuthatch.vm.Quirrel;
import nuthatch.vm.SourceChecker;
import nuthatch.vm.project.GlobalNames;
import nuthatch.vm.project.SourceFiles;
import nuthatch.vm.syntax.Diagnostic;
import nuthatch.vm.syntax.Source;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = "Reports the problems in scripts without running any. The status is 1 if there is an error.")
final class CheckCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON
    }

    @Option(names = "--syntax-only", description = "Only parses.")
    private boolean syntaxOnly;

    @Option(names = "--format", paramLabel = "text|json", description = "As JSON, each problem is an object on a line.")
    private Format format = Format.TEXT;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "Scripts, or folders to search for .nut files.")
    private List<Path> paths = List.of();

    @Spec
    private CommandSpec command = CommandSpec.create();

    /** By the project's {@code .sqconfig}, or by the folder where there is none. */
    private final Map<Path, GlobalNames> globals = new ConcurrentHashMap<>();

    @Override
    public Integer call() {
        ExecutorService workers = Executors.newFixedThreadPool(
                Runtime.getRuntime().availableProcessors(), work -> Quirrel.newThread("check", work));
        List<CompletableFuture<List<Finding>>> results = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        for (Path path : paths) {
            Consumer<Path> unreadable = folder -> results.add(
                    CompletableFuture.completedFuture(List.of(Finding.ofFile(folder, "cannot list " + folder))));
            for (Path file : SourceFiles.scriptsIn(path, Integer.MAX_VALUE, unreadable)) {
                if (seen.add(file.toAbsolutePath().normalize())) {
                    results.add(CompletableFuture.supplyAsync(() -> check(file), workers));
                }
            }
        }
        workers.shutdown();
        PrintWriter out = command.commandLine().getOut();
        boolean failed = false;
        for (CompletableFuture<List<Finding>> result : results) {
            for (Finding finding : result.join()) {
                out.println(format == Format.JSON ? finding.toJson() : finding.toText());
                failed |= finding.isError();
            }
        }
        out.flush();
        return failed ? 1 : 0;
    }

    private List<Finding> check(Path file) {
        try {
            Source source = SourceFiles.read(file, file.toString());
            List<Diagnostic> diagnostics = syntaxOnly
                    ? SourceChecker.checkSyntax(source)
                    : SourceChecker.check(source, name -> globalsFor(file).test(name));
            return diagnostics.stream()
                    .map(diagnostic -> Finding.of(file, source, diagnostic))
                    .toList();
        } catch (IOException failure) {
            return List.of(Finding.ofFile(file, String.valueOf(failure.getMessage())));
        } catch (OutOfMemoryError full) {
            return List.of(Finding.ofFile(file, "there is not enough memory to check it; give Java more with -Xmx"));
        }
    }

    private GlobalNames globalsFor(Path file) {
        GlobalNames names = GlobalNames.around(file);
        return globals.computeIfAbsent(names.home(), home -> names);
    }
}
