package nuthatch.vm.analysis.setup;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import nuthatch.vm.project.Config;
import nuthatch.vm.project.SourceFiles;

/**
 * What to write into a folder so that its scripts run.
 *
 * @param configLines those to add to its {@code .sqconfig}; empty if it needs none
 * @param mounts how many of those lines are mounts
 * @param stubs the new files, with the prelude, if there is one, first
 * @param unresolved a sentence about each thing that stays missing
 */
public record Plan(
        Path folder, boolean hasConfig, String configLines, int mounts, List<Stub> stubs, List<String> unresolved) {
    /** A file to make. */
    public record Stub(Path file, String text) {}

    public boolean isEmpty() {
        return configLines.isEmpty() && stubs.isEmpty();
    }

    public Path config() {
        return folder.resolve(Config.FILE_NAME);
    }

    /** Such as "9 mounts and 80 stubs". */
    public String summary() {
        List<String> parts = new ArrayList<>();
        if (mounts > 0) {
            parts.add(counted(mounts, "mount"));
        }
        if (!stubs.isEmpty()) {
            parts.add(counted(stubs.size(), "stub"));
        }
        return parts.isEmpty() ? "base paths" : String.join(" and ", parts);
    }

    /** A file's path from the folder, with slashes. */
    public String nameOf(Path file) {
        return SearchPaths.written(folder, file);
    }

    /**
     * Replaces no file: one that has appeared meanwhile stays. The {@code .sqconfig} comes last, so that it never names
     * what is not there, and a plan that is made after a failure does the rest.
     */
    public void write() throws IOException {
        for (Stub stub : stubs) {
            Path parent = Files.createDirectories(stub.file().resolveSibling(""));
            requireInside(parent);
            if (!Files.exists(stub.file(), LinkOption.NOFOLLOW_LINKS)) {
                Files.writeString(stub.file(), stub.text(), StandardOpenOption.CREATE_NEW);
            }
        }
        if (!configLines.isEmpty()) {
            if (Files.isSymbolicLink(config())) {
                requireInside(config());
            }
            ConfigLines.append(config(), configLines);
        }
    }

    /** Why planning or writing has failed, with the file at fault if the system names one. */
    public static String reasonFor(IOException failure) {
        String cause = SourceFiles.cause(failure);
        return failure instanceof FileSystemException system ? cause + " (" + system.getFile() + ")" : cause;
    }

    private void requireInside(Path path) throws IOException {
        if (!path.toRealPath().startsWith(folder.toRealPath())) {
            throw new IOException(nameOf(path) + " is a link that leads out of the folder");
        }
    }

    static String counted(int count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
