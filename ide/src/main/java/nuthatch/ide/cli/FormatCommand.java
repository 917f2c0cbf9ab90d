package nuthatch.ide.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import nuthatch.ide.model.disk.IoErrorMessages;
import nuthatch.ide.model.disk.TextFile;
import nuthatch.vm.Quirrel;
import nuthatch.vm.analysis.format.Formatted;
import nuthatch.vm.analysis.format.ScriptFormatter;
import nuthatch.vm.project.SourceFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "format",
        description = "Mends the indentation and spacing of scripts, and lists those that it has changed."
                + " The status is 1 if one has a syntax error, or cannot be read or written.")
final class FormatCommand implements Callable<Integer> {
    @Option(
            names = "--check",
            description = "Only lists the scripts that would change. The status is 1 if there is one.")
    private boolean check;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "Scripts, or folders to search for .nut files.")
    private List<Path> paths = List.of();

    @Spec
    private CommandSpec command = CommandSpec.create();

    private boolean failed;

    @Override
    public Integer call() {
        CompletableFuture.runAsync(
                        () -> scripts().values().forEach(this::format),
                        work -> Quirrel.newThread("format", work).start())
                .join();
        return failed ? 1 : 0;
    }

    /** As they were named, by their absolute paths. */
    private Map<Path, Path> scripts() {
        var scripts = new LinkedHashMap<Path, Path>();
        for (Path path : paths) {
            List<Path> found =
                    SourceFiles.scriptsIn(path, Integer.MAX_VALUE, folder -> fail(folder + ": It cannot be listed."));
            found.forEach(file -> scripts.putIfAbsent(file.toAbsolutePath().normalize(), file));
        }
        return scripts;
    }

    private void format(Path path) {
        try {
            TextFile file = read(path);
            Formatted result = ScriptFormatter.format(file.text(), path);
            if (result instanceof Formatted.Refused refused) {
                fail("%s:%d: Not formatted: %s".formatted(path, refused.line(), refused.error()));
            } else if (result instanceof Formatted.Done done && !done.text().equals(file.text())) {
                if (!check) {
                    new TextFile(file.path(), file.encoding(), done.text()).write();
                }
                failed |= check;
                print(command.commandLine().getOut(), path.toString());
            }
        } catch (IOException failure) {
            fail(path + ": " + IoErrorMessages.of(failure));
        }
    }

    /** Only spaces and tabs change, so a file that is not UTF-8 can be taken byte for byte, whatever its encoding. */
    private static TextFile read(Path path) throws IOException {
        try {
            return TextFile.read(path);
        } catch (TextFile.Undecodable notUtf8) {
            return TextFile.read(path, ISO_8859_1);
        }
    }

    private void fail(String message) {
        failed = true;
        print(command.commandLine().getErr(), message);
    }

    private static void print(PrintWriter stream, String line) {
        stream.println(line);
        stream.flush();
    }
}
