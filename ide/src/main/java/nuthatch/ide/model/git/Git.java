package nuthatch.ide.model.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nuthatch.vm.project.FileNames;

/**
 * Reads committed files with the user's {@code git}, so that no program runs that a repository names.
 *
 * <p>{@code cat-file} applies filters and text conversions only when asked to, has no hooks, and does not read the index, which
 * is what starts a file system monitor. But it fetches what a partial clone lacks, through any transport that the repository
 * names. {@code GIT_NO_LAZY_FETCH} stops that. A Git that is too old to know it is allowed no protocol, no monitor and no hooks.
 */
final class Git {
    private static final int MOST_MEGABYTES = 20;
    private static final int PATIENCE_SECONDS = 10;
    private static final Pattern BLOB = Pattern.compile("\\p{XDigit}+ blob (\\d{1,18})");

    private Git() {}

    /** The bytes that {@code HEAD} has for a file. The exception says in words for the user why there are none. */
    static byte[] committed(Repository repository, Path file) throws IOException {
        String name = repository.root().relativize(file).toString().replace(File.separatorChar, '/');
        if (name.contains("\n") || name.endsWith("\r")) {
            throw new IOException("Its name has a line break.");
        }
        Process process = catFile(repository).start();
        var watchdog = CompletableFuture.runAsync(
                process::destroyForcibly, CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS));
        try (InputStream answer = process.getInputStream()) {
            ask(process, "HEAD:" + name);
            return contentOf(answer);
        } finally {
            watchdog.cancel(false);
            process.destroyForcibly();
        }
    }

    private static void ask(Process process, String object) {
        try (OutputStream question = process.getOutputStream()) {
            question.write((object + "\n").getBytes(UTF_8));
        } catch (IOException hasEnded) {
            // It then gives no answer, and that is reported.
        }
    }

    private static byte[] contentOf(InputStream answer) throws IOException {
        var line = new ByteArrayOutputStream();
        for (int next = answer.read(); next >= 0 && next != '\n'; next = answer.read()) {
            line.write(next);
        }
        Matcher header = BLOB.matcher(line.toString(UTF_8));
        if (line.size() > 0 && !header.matches()) {
            throw new IOException("It is not in the last commit, or has not been fetched.");
        }
        long size = line.size() > 0 ? Long.parseLong(header.group(1)) : -1;
        if (size > MOST_MEGABYTES << 20) {
            throw new IOException("In the last commit it is larger than " + MOST_MEGABYTES + " MB.");
        }
        byte[] content = answer.readNBytes((int) Math.max(0, size));
        if (content.length != size) {
            throw new IOException("Git could not read it. Running “git status” there may say why.");
        }
        return content;
    }

    private static ProcessBuilder catFile(Repository repository) throws IOException {
        var builder = new ProcessBuilder(
                        program().toString(),
                        "--no-pager",
                        "-c",
                        "core.fsmonitor=",
                        "-c",
                        "core.hooksPath=/dev/null",
                        "cat-file",
                        "--batch")
                .directory(repository.root().toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        Map<String, String> environment = builder.environment();
        // Where Git has started Nuthatch as its editor, these name that repository.
        Stream.of("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY")
                .forEach(environment::remove);
        environment.put("GIT_NO_LAZY_FETCH", "1");
        environment.put("GIT_ALLOW_PROTOCOL", "none");
        return builder;
    }

    /** The system would also look in the current folder, always on Windows, and that may be the project. */
    private static Path program() throws IOException {
        String name = File.separatorChar == '\\' ? "git.exe" : "git";
        return Stream.of(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator, -1))
                .flatMap(folder -> FileNames.parse(folder).stream())
                .filter(Path::isAbsolute)
                .map(folder -> folder.resolve(name))
                .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
                .findFirst()
                .orElseThrow(() -> new IOException("There is no “git” on the PATH."));
    }
}
