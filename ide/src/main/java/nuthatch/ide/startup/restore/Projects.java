package nuthatch.ide.startup.restore;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Restoring;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.project.FileNames;
import org.jspecify.annotations.Nullable;

/** The folders that have been open, each with its tabs. Opening one puts away the tabs of the last and brings back its own. */
final class Projects {
    private static final int MOST = 20;
    private static final Duration LAG = Duration.ofSeconds(2);

    /**
     * A stored format, as is {@link Tab}.
     *
     * @param used when it was last opened or left, in milliseconds since 1970
     */
    private record Project(long used, List<Tab> tabs) {
        Project {
            // Drops a tab whose path this locale cannot represent, and keeps the others.
            tabs = tabs.stream()
                    .filter(tab -> FileNames.parse(tab.path()).isPresent())
                    .toList();
        }
    }

    private record Tab(String path, String encoding, int line, int column, List<Integer> folds, boolean active) {
        Tab {
            requireNonNull(path);
            encoding = Charset.forName(encoding).name();
            line = Math.max(0, line);
            column = Math.max(0, column);
            folds = List.copyOf(requireNonNullElse(folds, List.of()));
        }

        Origin.OnDisk origin() {
            return new Origin.OnDisk(Path.of(path));
        }

        Restoring.Tab toRestore() {
            return new Restoring.Tab(Path.of(path), Charset.forName(encoding), new Position(line, column), folds);
        }
    }

    private final Workspace workspace;
    private final Store.Table<Project> projects;
    private final Tasks tasks;
    private final InstantSource clock;
    /** The folder whose tabs are the open ones. Null while they are being exchanged. */
    private @Nullable Path settled;

    private boolean scheduled;

    Projects(Workspace workspace, Store state, Tasks tasks, InstantSource clock) {
        this.workspace = workspace;
        this.projects = state.pathTable("projects", Project.class);
        this.tasks = tasks;
        this.clock = clock;
        workspace.folderProperty().subscribe((before, now) -> enter(requireNonNull(now), before != null));
        workspace.activeProperty().subscribe(this::rememberSoon);
        workspace.watch(
                opened -> {
                    opened.caretProperty().subscribe(this::rememberSoon);
                    opened.foldsProperty().subscribe((before, now) -> rememberSoon());
                    opened.originProperty().subscribe((before, now) -> rememberSoon());
                },
                closed -> rememberSoon());
    }

    /** The last one first. */
    List<Path> recent() {
        return projects.entries().entrySet().stream()
                .sorted(Comparator.comparingLong(entry -> -entry.getValue().used()))
                .map(entry -> Path.of(entry.getKey()))
                .toList();
    }

    /** Opens some paths or, if there are none, the last project. */
    void open(List<Path> paths) {
        if (paths.isEmpty()) {
            recent().stream().findFirst().ifPresent(workspace.restoring()::openFolder);
        }
        workspace.openAll(paths);
    }

    /**
     * Brings one tab to the front, once all are open again. Doing so only then keeps early keystrokes out of the other
     * tabs.
     */
    void showFront() {
        Runnable takeKeyboard = workspace.claimKeyboard();
        workspace.whenIdle(() -> {
            if (workspace.active().isEmpty()) {
                Optional<Document> front = storedFront();
                front.filter(Document::isModified)
                        .or(() -> last(Document::isModified))
                        .or(() -> front)
                        .or(() -> last(any -> true))
                        .ifPresent(workspace::bringToFront);
                takeKeyboard.run();
            }
        });
    }

    /** Stores the tabs as they are now. That is done by itself soon after they change. */
    void remember() {
        if (settled == null) {
            return;
        }
        var tabs = new ArrayList<Tab>();
        for (Document document : workspace.documents()) {
            if (document.origin() instanceof Origin.OnDisk file) {
                Position caret = document.caretProperty().get();
                String encoding = document.encodingProperty().get().charset().name();
                tabs.add(new Tab(
                        file.path().toString(),
                        encoding,
                        caret.line(),
                        caret.column(),
                        document.foldsProperty().get(),
                        workspace.active().equals(Optional.of(document))));
            }
        }
        projects.put(settled.toString(), new Project(clock.millis(), tabs));
        recent().stream().skip(MOST).forEach(oldest -> projects.remove(oldest.toString()));
    }

    private void rememberSoon() {
        if (!scheduled) {
            scheduled = true;
            tasks.after(LAG, () -> {
                scheduled = false;
                remember();
            });
        }
    }

    private void enter(Path folder, boolean leavesAnother) {
        remember();
        settled = null;
        if (leavesAnother) {
            closeOutside(folder);
        }
        workspace.restoring().openFiles(storedTabs(folder).map(Tab::toRestore).toList());
        Runnable takeKeyboard = workspace.claimKeyboard();
        workspace.whenIdle(() -> {
            if (!folder.equals(workspace.folderProperty().getValue())) {
                return;
            }
            // A file that the user has just asked for stays in front.
            if (workspace
                    .active()
                    .filter(front -> !leavesAnother || isIn(folder, front))
                    .isEmpty()) {
                storedFront()
                        .or(() -> last(document -> isIn(folder, document)))
                        .or(workspace::active)
                        .or(() -> last(any -> true))
                        .ifPresent(workspace::bringToFront);
                takeKeyboard.run();
            }
            settled = folder;
            remember();
        });
    }

    /**
     * Closes the saved files that lie outside a folder. The tab in front closes last, or each of the others would come
     * to the front in turn.
     */
    private void closeOutside(Path folder) {
        workspace.documents().stream()
                .filter(document ->
                        !document.isModified() && document.origin() instanceof Origin.OnDisk && !isIn(folder, document))
                .sorted(Comparator.comparing(document -> workspace.active().equals(Optional.of(document))))
                .toList()
                .forEach(workspace::close);
    }

    private Stream<Tab> storedTabs(Path folder) {
        return Stream.ofNullable(projects.entries().get(folder.toString())).flatMap(project -> project.tabs().stream());
    }

    private Optional<Document> storedFront() {
        return Stream.ofNullable(workspace.folderProperty().getValue())
                .flatMap(this::storedTabs)
                .filter(Tab::active)
                .findFirst()
                .flatMap(tab -> workspace.find(tab.origin()));
    }

    private Optional<Document> last(Predicate<Document> wanted) {
        return workspace.documents().stream().filter(wanted).reduce((earlier, later) -> later);
    }

    private static boolean isIn(Path folder, Document document) {
        return document.origin() instanceof Origin.OnDisk file && file.path().startsWith(folder);
    }
}
