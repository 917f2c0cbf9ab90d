package nuthatch.ide.editing.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import javafx.scene.control.TreeItem;
import nuthatch.ide.model.task.ManualTasks;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileItemTest {
    private final ManualTasks tasks = new ManualTasks();
    private Path folder;
    private FileItem root;

    @BeforeEach
    void makeAProject(@TempDir Path temporary) throws IOException {
        folder = temporary;
        Files.createDirectory(folder.resolve(".git"));
        Files.createDirectory(folder.resolve("ui"));
        for (String name : List.of("B.nut", "a.nut", ".sqconfig", "ui/hud.nut")) {
            Files.createFile(folder.resolve(name));
        }
        Files.createFile(folder.resolve(".nuthatch-7-3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b.tmp"));
        root = new FileItem(FileEntry.of(FileEntry.Kind.FOLDER, folder), tasks);
        root.setExpanded(true);
    }

    @Test
    void aFolderIsListedInTheBackgroundAndOnlyWhenExpanded() {
        assertThat(labels(root)).isEmpty();

        tasks.settle();

        assertThat(labels(root)).containsExactly("ui", ".sqconfig", "a.nut", "B.nut");
        assertThat(labels(root.getChildren().get(0))).isEmpty();
    }

    @Test
    void aRefreshKeepsFoldersExpandedAndSaysWhenOneIsEmpty() throws IOException {
        var found = new AtomicReference<FileItem>();
        root.reveal(folder.resolve("ui/hud.nut"), found::set);
        tasks.settle();
        assertThat(found.get().getValue().label()).isEqualTo("hud.nut");

        Files.move(folder.resolve("ui/hud.nut"), folder.resolve("hud.nut"));
        root.refresh();
        tasks.settle();

        assertThat(labels(root)).contains("hud.nut");
        assertThat(labels(root.getChildren().get(0))).containsExactly("This folder is empty.");
    }

    private static List<String> labels(TreeItem<FileEntry> item) {
        return item.getChildren().stream()
                .map(child -> child.getValue().label())
                .toList();
    }
}
