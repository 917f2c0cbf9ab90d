package nuthatch.ide.shell.dialogs;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import nuthatch.ide.model.workspace.FilePicker;
import org.jspecify.annotations.Nullable;

/** The desktop's own file choosers. */
public final class SystemFilePicker implements FilePicker {
    private final Stage owner;

    public SystemFilePicker(Stage owner) {
        this.owner = owner;
    }

    @Override
    public List<Path> filesToOpen(Path start) {
        return show(chooser("Open File", start)::showOpenMultipleDialog).stream()
                .flatMap(List::stream)
                .map(File::toPath)
                .toList();
    }

    @Override
    public Optional<Path> folderToOpen(Path start) {
        var chooser = new DirectoryChooser();
        chooser.setTitle("Open Folder");
        chooser.setInitialDirectory(ifStillThere(start));
        return show(chooser::showDialog).map(File::toPath);
    }

    @Override
    public Optional<Path> fileToSave(Path start, String suggestedName) {
        FileChooser chooser = chooser("Save As", start);
        chooser.setInitialFileName(suggestedName);
        return show(chooser::showSaveDialog).map(File::toPath);
    }

    private <T> Optional<T> show(Function<Stage, @Nullable T> chooser) {
        boolean maximized = owner.isMaximized();
        T chosen = chooser.apply(owner);
        // While a chooser shows, JavaFX fixes the size of its owner, which on Linux ends the maximised state. That can
        // be restored only once the desktop has heard that the size is free again.
        var restore = new PauseTransition(javafx.util.Duration.millis(150));
        restore.setOnFinished(event -> owner.setMaximized(maximized));
        restore.play();
        return Optional.ofNullable(chosen);
    }

    private static FileChooser chooser(String title, Path start) {
        var chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(ifStillThere(start));
        return chooser;
    }

    /** JavaFX throws if it is told to start in a folder that has gone. */
    private static @Nullable File ifStillThere(Path folder) {
        return Files.isDirectory(folder) ? folder.toFile() : null;
    }
}
