package nuthatch.ide.cli;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.zip.ZipFile;
import nuthatch.ide.Window;
import nuthatch.ide.shell.about.Product;
import nuthatch.vm.project.FileNames;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The jar's entry point. Only the form without a subcommand loads JavaFX. */
@Command(
        name = "nuthatch",
        description = "An IDE and debugger for Quirrel. Without a command, opens the window.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        subcommands = {
            RunCommand.class,
            TestCommand.class,
            CheckCommand.class,
            FormatCommand.class,
            InitCommand.class,
            LabCommand.class,
            DapCommand.class,
            LspCommand.class,
            AgentCommand.class
        })
public final class Main implements Callable<Integer> {
    @Parameters(paramLabel = "PATH", description = "Scripts, a folder or a snapshot to open.")
    private List<Path> paths = List.of();

    @Option(
            names = "--licenses",
            description = "Print the licences of the libraries and fonts that it includes, and exit.")
    private boolean licences;

    Main() {}

    public static void main(String[] arguments) throws InterruptedException, IOException, ReflectiveOperationException {
        List<String> words = List.of(arguments);
        OptionalInt relaunched = Utf8Relaunch.runIfNeeded(words);
        if (relaunched.isPresent()) {
            System.exit(relaunched.getAsInt());
        }
        String archive = System.getProperty(ClassArchive.PROPERTY);
        if (archive != null) {
            ClassArchive.renewAtExitIfUnused(archive);
        }
        File classPath = new File(System.getProperty("java.class.path"));
        boolean plainJar = archive == null && classPath.isFile();
        System.exit(plainJar && isPlainRun(words) ? executeFrom(classPath, words) : execute(words));
    }

    /** Calls {@link #execute} as a {@link JarLoader} loads it. The jar stays open, since the process is about to exit. */
    private static int executeFrom(File jar, List<String> words) throws IOException, ReflectiveOperationException {
        Method execute = new JarLoader(new ZipFile(jar))
                .loadClass(Main.class.getName())
                .getDeclaredMethod("execute", List.class);
        execute.setAccessible(true);
        return (Integer) execute.invoke(null, words);
    }

    /** Whether the words are {@code run}, a file and the script's own arguments. */
    private static boolean isPlainRun(List<String> words) {
        return words.size() > 1 && words.get(0).equals("run") && !words.get(1).startsWith("-");
    }

    /**
     * Runs a command line. One without options is handled without picocli, which takes as long to start as all the rest
     * of a short run.
     */
    static int execute(List<String> words) throws InterruptedException {
        RunCommand run = isPlainRun(words) ? RunCommand.withoutOptions(words) : null;
        if (run != null) {
            return run.call();
        } else if (words.stream().allMatch(Main::isPlainlyAPath)) {
            return Window.open(words.stream().map(Path::of).toList());
        }
        return commandLine().execute(words.toArray(String[]::new));
    }

    /**
     * Whether a word is surely a path: it exists, and is neither an option nor a bare word, which could be a command.
     */
    private static boolean isPlainlyAPath(String word) {
        return !word.matches("-.*|\\w+") && new File(word).exists();
    }

    static CommandLine commandLine() {
        CommandLine line =
                new CommandLine(new Main()).setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
        line.registerConverter(Path.class, Main::path);
        // What follows the script's name belongs to the script, options included.
        Objects.requireNonNull(line.getSubcommands().get("run")).setStopAtPositional(true);
        return line;
    }

    private static Path path(String word) {
        return FileNames.parse(word)
                .orElseThrow(() -> new TypeConversionException(
                        word + ": " + FileNames.localeTrouble(word).orElse("no file can have that name")));
    }

    @Override
    public Integer call() {
        if (licences) {
            System.out.print(Product.thirdPartyLicences());
            return CommandLine.ExitCode.OK;
        }
        return Window.open(paths);
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {Product.version()};
        }
    }
}
