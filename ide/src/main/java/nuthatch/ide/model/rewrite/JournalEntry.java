package nuthatch.ide.model.rewrite;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import nuthatch.ide.model.document.Origin;
import nuthatch.vm.analysis.text.Text;
import nuthatch.vm.project.FileNames;

/** A {@link BulkChange} as it is stored. */
record JournalEntry(String command, List<Part> tabs, List<Part> files) {
    /** @param name a whole path, or else the name of an untitled tab */
    record Part(String name, String before, String after) {
        Part {
            requireNonNull(before);
            requireNonNull(after);
            if (FileNames.parse(name).isEmpty()) {
                throw new IllegalArgumentException(name);
            }
        }

        private Origin origin() {
            return Path.of(name).isAbsolute() ? new Origin.OnDisk(Path.of(name)) : new Origin.Untitled(name);
        }
    }

    JournalEntry {
        requireNonNull(command);
        tabs = List.copyOf(tabs);
        files = List.copyOf(files);
    }

    static JournalEntry of(BulkChange change) {
        return new JournalEntry(
                change.command(),
                change.inTabs().stream()
                        .map(tab -> new Part(
                                tab.origin().nameFrom(null),
                                tab.before().toString(),
                                tab.after().toString()))
                        .toList(),
                change.inFiles().files().stream()
                        .map(file -> new Part(file.file().toString(), file.before(), file.after()))
                        .toList());
    }

    BulkChange change() {
        return new BulkChange(
                command,
                tabs.stream()
                        .map(tab -> new Rewrite(tab.origin(), Text.of(tab.before), Text.of(tab.after)))
                        .toList(),
                new FileChanges(files.stream()
                        .map(file -> new FileChange(Path.of(file.name), file.before, file.after))
                        .toList()));
    }
}
