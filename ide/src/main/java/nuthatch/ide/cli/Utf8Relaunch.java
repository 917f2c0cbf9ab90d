package nuthatch.ide.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import nuthatch.vm.project.FileNames;

/**
 * Starts the same command again in a UTF-8 locale, and waits for it. That is needed in the C locale, which most
 * containers have: there Java cannot open a file whose name is not ASCII, and a running process cannot change its
 * locale.
 */
final class Utf8Relaunch {
    private static final String LOCALE = "C.UTF-8";
    /** An environment variable that tells the second process the id of the first, which waits for it. */
    private static final String WAITER = "NUTHATCH_WAITER";

    private static final int WATCH_MILLISECONDS = 100;

    private Utf8Relaunch() {}

    /**
     * Runs the command in a second process if it must, and returns its exit status. Empty means that this process is to
     * do the work.
     */
    static OptionalInt runIfNeeded(List<String> words) throws InterruptedException {
        if (!mayNameMoreThanAscii(words)) {
            return OptionalInt.empty();
        } else if (System.getenv(WAITER) != null && isWaitedFor()) {
            endWithWaiter();
        } else if (FileNames.charset().equals(US_ASCII) && !LOCALE.equals(System.getenv("LC_ALL"))) {
            try {
                return OptionalInt.of(relaunch());
            } catch (IOException noShellOrProc) {
                // Names that are ASCII still work, and the message about any other names the locale.
            }
        }
        return OptionalInt.empty();
    }

    /**
     * Whether the command may need file names beyond ASCII. A second start would be much of the time of a short script,
     * so a script with an ASCII command line and folder is taken not to.
     */
    private static boolean mayNameMoreThanAscii(List<String> words) {
        boolean runsScript = !words.isEmpty() && Set.of("run", "lab").contains(words.get(0));
        return !runsScript
                || !US_ASCII.newEncoder().canEncode(System.getProperty("user.dir") + String.join(" ", words));
    }

    private static int relaunch() throws IOException, InterruptedException {
        // Java has lost the bytes of the arguments, and can pass on only ASCII. So they are read from the kernel and
        // passed as escapes, which a shell turns back into bytes.
        List<String> words = List.of(
                Files.readString(Path.of("/proc/self/cmdline"), ISO_8859_1).split("\0", -1));
        var command = new ArrayList<>(List.of("/bin/sh", "-c", "eval \"exec $(printf '%b ' \"$@\")\"", "sh"));
        words.subList(0, words.size() - 1).forEach(word -> command.add(escaped(word)));
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().put("LC_ALL", LOCALE);
        builder.environment().put(WAITER, Long.toString(ProcessHandle.current().pid()));
        // If this variable were inherited, the installed launcher would take its arguments for Java's own.
        builder.environment().remove("_JPACKAGE_LAUNCHER");
        Process worker = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            worker.destroy();
            worker.onExit().join();
        }));
        return worker.waitFor();
    }

    /** Quoted for the shell, and then spelt in ASCII for {@code printf}. */
    private static String escaped(String bytes) {
        return ("'" + bytes.replace("'", "'\\''") + "'")
                .chars()
                .mapToObj(each -> each < 0x80 && each != '\\' ? Character.toString(each) : "\\0%03o".formatted(each))
                .collect(Collectors.joining());
    }

    private static boolean isWaitedFor() {
        return ProcessHandle.current()
                .parent()
                .filter(parent -> Long.toString(parent.pid()).equals(System.getenv(WAITER)))
                .isPresent();
    }

    /** Ends this process as soon as the first one has gone, since whoever killed that meant to stop the work. */
    private static void endWithWaiter() {
        if (isWaitedFor()) {
            CompletableFuture.delayedExecutor(WATCH_MILLISECONDS, TimeUnit.MILLISECONDS, Runnable::run)
                    .execute(Utf8Relaunch::endWithWaiter);
        } else {
            Runtime.getRuntime().halt(1);
        }
    }
}
