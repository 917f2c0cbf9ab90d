package nuthatch.ide.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import nuthatch.ide.model.state.Folders;

/**
 * The launcher scripts' class data archive, from which Java maps classes instead of parsing and verifying them.
 *
 * <p>Java itself refuses an archive of another jar or another JDK. A launch that has had none to use leaves a process
 * behind as it exits, which makes one in a folder of its own, the <i>attempt</i>, and then renames it into place.
 */
final class ClassArchive {
    /** The system property in which a launcher names the archive. Its folder is for nothing else. */
    static final String PROPERTY = "nuthatch.archive";

    private static final String ATTEMPT = "attempt-";
    private static final int MOST_MINUTES = 5;

    private ClassArchive() {}

    static void renewAtExitIfUnused(String archive) {
        if (!new File(archive).exists() || !System.getProperty("java.vm.info").contains("sharing")) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> startAttempt(archive)));
        }
    }

    private static void startAttempt(String archiveName) {
        try {
            Path archive = Path.of(archiveName).toAbsolutePath();
            Path attempt = archive.resolveSibling(attemptName());
            Folders.create(Objects.requireNonNull(archive.getParent()));
            Files.createDirectory(attempt);
            // While Java is given an archive that it refuses, it does without its own too.
            Files.deleteIfExists(archive);
            java(attempt, ClassArchive.class.getName(), archive.toString(), attempt.toString());
        } catch (IOException | InvalidPathException triedAlreadyOrReadOnly) {
            // An archive only saves time.
        }
    }

    /**
     * Only one launch can make the folder of this name. So of many at once, one attempts, and where no archive can be
     * made, an attempt is wasted only once an hour.
     */
    private static String attemptName() {
        return ATTEMPT
                + Integer.toHexString(Objects.hash(
                        System.getProperty("java.home"),
                        System.getProperty("java.vm.version"),
                        jar(),
                        jar().lastModified(),
                        TimeUnit.MILLISECONDS.toHours(System.currentTimeMillis())));
    }

    /** The process that makes an archive. Its arguments are the archive and the attempt. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path archive = Path.of(arguments[0]);
        Path attempt = Path.of(arguments[1]);
        try (DirectoryStream<Path> attempts = Files.newDirectoryStream(attempt.resolve(".."), ATTEMPT + "*")) {
            for (Path other : attempts) {
                if (!Files.isSameFile(other, attempt)) {
                    deleteTree(other);
                }
            }
        }
        Path scratch = Files.createDirectory(attempt.resolve("scratch"));
        try {
            make(archive, scratch);
        } finally {
            deleteTree(scratch);
        }
    }

    private static void make(Path archive, Path scratch) throws IOException, InterruptedException {
        // Without a display this fails at the window, and has listed the classes of the commands.
        succeeds(java(scratch, "-XX:DumpLoadedClassList=classes.txt", TrainingRun.class.getName()));
        if (succeeds(java(
                scratch, "-Xshare:dump", "-XX:SharedClassListFile=classes.txt", "-XX:SharedArchiveFile=classes.jsa"))) {
            Path made = scratch.resolve("classes.jsa");
            // Java checks only an archive's header, so a power cut must not leave one half written.
            made.toFile().setWritable(true);
            try (FileChannel file = FileChannel.open(made, StandardOpenOption.WRITE)) {
                file.force(true);
            }
            Files.move(made, archive, ATOMIC_MOVE);
        }
    }

    /** Starts this Java on this jar. It gets none of our streams, so whoever reads those does not wait for it. */
    private static Process java(Path folder, String... arguments) throws IOException {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                jar().getPath()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
        process.getOutputStream().close();
        return process;
    }

    private static boolean succeeds(Process process) throws InterruptedException {
        process.waitFor(MOST_MINUTES, TimeUnit.MINUTES);
        return process.destroyForcibly().waitFor() == 0;
    }

    private static File jar() {
        return new File(System.getProperty("java.class.path")).getAbsoluteFile();
    }

    private static void deleteTree(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
