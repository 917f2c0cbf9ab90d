package nuthatch.ide.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lets the user choose paths, starting in a folder if one is given. An empty answer means that they cancelled. */
public interface FilePicker {
    List<Path> filesToOpen(@Nullable Path start);

    Optional<Path> folderToOpen(@Nullable Path start);

    Optional<Path> fileToSave(@Nullable Path start, String suggestedName);
}
