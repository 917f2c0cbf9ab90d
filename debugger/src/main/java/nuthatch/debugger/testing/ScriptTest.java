package nuthatch.debugger.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import nuthatch.debugger.local.Launch;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.vm.Program;
import nuthatch.vm.project.SourceFiles;

/**
 * A script that is a test.
 *
 * @param workingFolder absolute; the test runs there
 * @param script counts from the working folder if it lies inside, and is absolute if not
 */
public record ScriptTest(Path workingFolder, Path script, Convention convention) {
    /** Which scripts are tests, in a sentence. */
    public static final String CONVENTIONS =
            "A test is named test_*.nut or *_test.nut, or has a .out or .nut.expected file beside it.";

    /** What makes a script a test. The first that applies holds. */
    public enum Convention {
        /** Dagor's: the file has the standard output, without logged errors. */
        EXPECTED,
        /** Quirrel's: the file has the output and the errors together. */
        OUT,
        /** The name says so, and the status must be 0. */
        NAME
    }

    /** The tests in a folder, in order, or the one that a file is. Nothing is read or run. */
    public static List<ScriptTest> in(Path path, Path workingFolder, Consumer<Path> onUnreadable) {
        Path folder = workingFolder.toAbsolutePath().normalize();
        return SourceFiles.scriptsIn(folder.resolve(path).normalize(), Integer.MAX_VALUE, onUnreadable).stream()
                .filter(file -> SourceFiles.hasScriptExtension(file) && Files.isRegularFile(file))
                .map(file -> file.startsWith(folder) ? folder.relativize(file) : file)
                .flatMap(script -> Stream.of(Convention.values())
                        .map(convention -> new ScriptTest(folder, script, convention))
                        .filter(ScriptTest::followsConvention)
                        .limit(1))
                .toList();
    }

    /** What reports and call stacks call it. */
    public String name() {
        return Program.nameOf(script);
    }

    public Path file() {
        return workingFolder.resolve(script);
    }

    /** The plain way to start it. */
    public Launch launch(List<String> arguments, Map<Path, EditorBuffer> buffers) {
        return new Launch(script, arguments, workingFolder, buffers);
    }

    public Optional<Path> expectedFile() {
        return switch (convention) {
            case EXPECTED -> Optional.of(file().resolveSibling(script.getFileName() + ".expected"));
            case OUT -> Optional.of(file().resolveSibling(stem() + ".out"));
            case NAME -> Optional.empty();
        };
    }

    private boolean followsConvention() {
        String stem = stem().toLowerCase(Locale.ROOT);
        return expectedFile().map(Files::isRegularFile).orElse(stem.startsWith("test_") || stem.endsWith("_test"));
    }

    private String stem() {
        String name = String.valueOf(script.getFileName());
        return name.substring(0, name.lastIndexOf('.'));
    }
}
