package nuthatch.vm.dagor.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What the system knows of a file or folder. Times are in seconds since 1970. */
record FileInfo(long size, long accessed, long modified, long created) {
    /** Null if there is nothing at the path. Call it only inside an effect. */
    static @Nullable FileInfo of(Path path) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            return new FileInfo(
                    attributes.size(),
                    attributes.lastAccessTime().to(TimeUnit.SECONDS),
                    attributes.lastModifiedTime().to(TimeUnit.SECONDS),
                    attributes.creationTime().to(TimeUnit.SECONDS));
        } catch (IOException missing) {
            return null;
        }
    }
}
