package nuthatch.ide.model.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Lets the user choose paths, starting in a folder. An empty answer means that they cancelled. */
public interface FilePicker {
    List<Path> filesToOpen(Path start);

    Optional<Path> folderToOpen(Path start);

    Optional<Path> fileToSave(Path start, String suggestedName);
}
