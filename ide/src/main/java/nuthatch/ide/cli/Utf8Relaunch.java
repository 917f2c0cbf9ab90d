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
 * In the C locale, which is that of most containers, Java can name no file beyond ASCII, and a running process cannot change
 * that. So the same command is started again in a UTF-8 locale, and this process only waits for it.
 */
final class Utf8Relaunch {
    private static final String LOCALE = "C.UTF-8";
    /** Holds the id of the process that waits. */
    private static final String WAITER = "NUTHATCH_WAITER";

    private static final int WATCH_MILLISECONDS = 100;

    private Utf8Relaunch() {}

    /** Empty if this process is to do the work itself, and else the exit status of the one that did. */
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

    /** A second start would be much of the time of a short script, so that is spared it while all is ASCII. */
    private static boolean mayNameMoreThanAscii(List<String> words) {
        boolean runsScript = !words.isEmpty() && Set.of("run", "lab").contains(words.get(0));
        return !runsScript
                || !US_ASCII.newEncoder().canEncode(System.getProperty("user.dir") + String.join(" ", words));
    }

    private static int relaunch() throws IOException, InterruptedException {
        // Java has lost the bytes of the arguments, and can pass on only ASCII. The kernel has them, and a shell can
        // spell them.
        List<String> words = List.of(
                Files.readString(Path.of("/proc/self/cmdline"), ISO_8859_1).split("\0", -1));
        var command = new ArrayList<>(List.of("/bin/sh", "-c", "eval \"exec $(printf '%b ' \"$@\")\"", "sh"));
        words.subList(0, words.size() - 1).forEach(word -> command.add(escaped(word)));
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().put("LC_ALL", LOCALE);
        builder.environment().put(WAITER, Long.toString(ProcessHandle.current().pid()));
        // With this, the installed launcher would take its arguments for Java's own.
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

    /** Whoever kills the process that they started means this one. */
    private static void endWithWaiter() {
        if (isWaitedFor()) {
            CompletableFuture.delayedExecutor(WATCH_MILLISECONDS, TimeUnit.MILLISECONDS, Runnable::run)
                    .execute(Utf8Relaunch::endWithWaiter);
        } else {
            Runtime.getRuntime().halt(1);
        }
    }
}
