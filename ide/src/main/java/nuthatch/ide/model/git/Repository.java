package nuthatch.ide.model.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A working tree of Git. It reads the few files that {@code gitrepository-layout} describes, so that watching for a commit
 * starts no program.
 */
record Repository(Path root) {
    private static final int LONGEST_POINTER = 4096;

    /** The innermost around a file. */
    static Optional<Repository> around(Path file) {
        return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve(".git")))
                .findFirst()
                .map(Repository::new);
    }

    /** Something that differs whenever {@code HEAD} has come to mean another commit. */
    List<String> stamp() {
        Path dotGit = root.resolve(".git");
        // A linked worktree and a submodule have a file there, and a worktree shares its branches with the main one.
        Path own = follow(dotGit, "gitdir:", root).orElse(dotGit);
        Path common = follow(own.resolve("commondir"), "", own).orElse(own);
        Path head = own.resolve("HEAD");
        return Stream.of(
                        head,
                        follow(head, "ref:", common).orElse(head),
                        common.resolve("packed-refs"),
                        common.resolve("reftable/tables.list"),
                        own.resolve("reftable/tables.list"))
                .map(Repository::stampOf)
                .toList();
    }

    /** Git replaces these files by renaming, so each version has another key or time. The start of the text covers the rest. */
    private static String stampOf(Path file) {
        try {
            var attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.fileKey() + " " + attributes.lastModifiedTime() + " " + startOf(file);
        } catch (IOException absent) {
            return "";
        }
    }

    /** The path that a file names after a prefix. */
    private static Optional<Path> follow(Path file, String prefix, Path base) {
        try {
            String text = startOf(file);
            return text.isEmpty() || !text.startsWith(prefix)
                    ? Optional.empty()
                    : Optional.of(base.resolve(text.substring(prefix.length()).strip()));
        } catch (IOException | InvalidPathException unusable) {
            return Optional.empty();
        }
    }

    private static String startOf(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(LONGEST_POINTER), UTF_8);
        }
    }
}
