package nuthatch.ide.lab;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import nuthatch.debugger.lab.recording.Recording;
import nuthatch.icons.Icon;
import nuthatch.ide.lab.model.LabPage;
import nuthatch.ide.lab.model.Notebook;
import nuthatch.ide.model.disk.TextFile;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.text.Encoding;
import nuthatch.ide.shell.action.Action;
import nuthatch.vm.analysis.text.Text;

/** The actions on programs of the user's own. */
final class OwnPrograms {
    private final Notebook notebook;
    private final LabServices around;
    private final Consumer<Path> openRecording;
    private Path folder = Path.of(System.getProperty("user.home"));

    final Action create;
    final Action open =
            new Action("Open Program…", this::open).icon(Icon.OPEN_FOLDER).shortcut("Shortcut+O");
    final Action save;
    final Action delete;

    OwnPrograms(Notebook notebook, LabServices around, Consumer<Path> openRecording) {
        this.openRecording = openRecording;
        this.notebook = notebook;
        this.around = around;
        create = new Action("New Program", () -> notebook.addOwn("host.cpp", ""))
                .icon(Icon.NEW_FILE)
                .shortcut("Shortcut+N");
        save = new Action("Save a Copy…", this::save)
                .icon(Icon.SAVE)
                .shortcut("Shortcut+S")
                .enabledWhen(notebook.current().map(page -> page.kind() != LabPage.Kind.RECORDING));
        delete = new Action("Delete…", this::delete)
                .icon(Icon.CLEAR)
                .enabledWhen(notebook.current().map(page -> page.kind() == LabPage.Kind.OWN));
    }

    private void open() {
        for (Path file : around.picker().filesToOpen(folder)) {
            if (file.toString().endsWith(Recording.EXTENSION)) {
                openRecording.accept(file);
            } else {
                onDisk(
                        file,
                        "open",
                        () -> TextFile.read(file),
                        read -> notebook.addOwn(nameOf(file), read.text().toString()));
            }
        }
    }

    private void save() {
        LabPage page = notebook.current().getValue();
        Text text = notebook.documentOf(page).text();
        around.picker()
                .fileToSave(folder, page.fileName())
                .ifPresent(
                        file -> onDisk(file, "save", new TextFile(file, Encoding.USUAL, text)::write, written -> {}));
    }

    private void delete() {
        LabPage page = notebook.current().getValue();
        if (around.prompts()
                .confirm(
                        "Delete " + page.title() + " from the Lab?",
                        "Its text will be gone, unless you have saved a copy.",
                        "Delete")) {
            notebook.removeOwn(page);
        }
    }

    private void onDisk(Path file, String verb, Callable<TextFile> work, Consumer<TextFile> then) {
        folder = Objects.requireNonNullElse(file.toAbsolutePath().getParent(), folder);
        around.onDisk("Could not " + verb + " " + nameOf(file), work, then);
    }

    private static String nameOf(Path file) {
        return new Origin.OnDisk(file).name();
    }
}
