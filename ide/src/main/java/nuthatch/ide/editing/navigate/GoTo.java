package nuthatch.ide.editing.navigate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.icons.Icon;
import nuthatch.ide.model.disk.FolderFiles;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.pick.Pick;
import nuthatch.ide.shell.pick.QuickPick;
import nuthatch.vm.analysis.text.Position;
import org.jspecify.annotations.Nullable;

/** Goes to a file by a few letters of its path, or to a line by its number. */
public final class GoTo {
    private static final Pattern PLACE = Pattern.compile(":?(\\d{1,9})(?:\\s*[:,]\\s*(\\d{1,9})?)?");

    private final Workspace workspace;
    private final QuickPick picks;
    private final Tasks tasks;
    /** The last to be active comes first. */
    private final List<Document> visited = new ArrayList<>();

    public GoTo(Workspace workspace, QuickPick picks, Tasks tasks) {
        this.workspace = workspace;
        this.picks = picks;
        this.tasks = tasks;
        workspace.watch(visited::add, visited::remove);
        workspace.activeProperty().subscribe(active -> {
            if (active != null) {
                visited.remove(active);
                visited.add(0, active);
            }
        });
    }

    public void addActions(Actions actions) {
        actions.add(
                MainMenu.GO,
                new Action("Go to File…", this::file).shortcut("Shortcut+P"),
                new Action("Go to Line…", () -> workspace.active().ifPresent(this::line))
                        .shortcut("Ctrl+G")
                        .enabledWhen(workspace.hasActiveProperty()));
    }

    private void file() {
        Path folder = workspace.folderProperty().getValue();
        var open = new LinkedHashMap<Origin, Pick>();
        // The tab before this one is first, so that Enter alone goes back to it.
        var order = new ArrayList<>(visited);
        Collections.rotate(order, -1);
        order.forEach(document -> open.put(
                document.origin(), row(document.origin(), folder, "open", () -> workspace.activate(document))));
        picks.choose("Type part of a file's name or path", tasks.inBackground(() -> rows(open, folder)));
    }

    private List<Pick> rows(Map<Origin, Pick> open, @Nullable Path folder) throws IOException {
        var rows = new ArrayList<>(open.values());
        if (folder == null) {
            rows.add(Pick.note("Open a folder to go to its files from here."));
            return rows;
        }
        FolderFiles files = FolderFiles.of(folder);
        files.paths().stream()
                .map(Origin.OnDisk::new)
                .filter(file -> !open.containsKey(file))
                .sorted(Comparator.comparing(file -> !file.isScript()))
                .forEach(file -> rows.add(row(file, folder, "", () -> workspace.open(file.path()))));
        if (!files.complete()) {
            rows.add(
                    open.size(),
                    Pick.note("Only %,d files are listed. Open a smaller folder.".formatted(FolderFiles.MOST)));
        }
        return rows;
    }

    private static Pick row(Origin origin, @Nullable Path folder, String remark, Runnable open) {
        String path = origin.nameFrom(folder);
        return new Pick(
                origin.isScript() ? Icon.SCRIPT : Icon.FILE,
                origin.name(),
                path.substring(0, Math.max(0, path.lastIndexOf('/'))),
                remark,
                open);
    }

    private void line(Document document) {
        picks.ask("Type a line number, or line:column", "", typed -> {
            Matcher place = PLACE.matcher(typed.strip());
            if (!place.matches()) {
                return List.of(Pick.note("Type a line number from 1 to " + document.lineCount() + "."));
            }
            int line = Math.max(0, Math.min(document.lineCount(), Integer.parseInt(place.group(1))) - 1);
            String content = document.line(line).content();
            int column = place.group(2) == null
                    ? document.line(line).indentation().length()
                    : content.offsetByCodePoints(
                            0,
                            Math.max(
                                    0,
                                    Math.min(
                                            content.codePointCount(0, content.length()),
                                            Integer.parseInt(place.group(2)) - 1)));
            String preview =
                    content.substring(0, Math.min(content.length(), 200)).strip();
            return List.of(new Pick(
                    null,
                    "Go to line " + (line + 1),
                    preview,
                    "Enter",
                    () -> workspace.show(new Location(document.origin(), new Position(line, column)))));
        });
    }
}
