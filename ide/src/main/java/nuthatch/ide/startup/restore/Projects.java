package nuthatch.ide.startup.restore;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.document.Viewpoint;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.EditorGroup;
import nuthatch.ide.model.workspace.EditorGroups;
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
     * @param tabs those of the only group, or of the left one
     * @param rightTabs those of the right group, if there is one
     */
    private record Project(long used, List<Tab> tabs, List<Tab> rightTabs, boolean rightIsCurrent) {
        static final Project NEW = new Project(0, List.of(), List.of(), false);

        Project {
            tabs = usable(tabs);
            rightTabs = usable(requireNonNullElse(rightTabs, List.of()));
        }

        /** Drops a tab whose path this locale cannot represent, and keeps the others. */
        private static List<Tab> usable(List<Tab> tabs) {
            return tabs.stream()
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
        workspace.groups().onChange(this::rememberSoon);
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
                // By then the project has brought its own tabs to the front. Unsaved text comes before those.
                workspace.whenIdle(() -> {
                    Optional<Document> front = workspace.active();
                    front.filter(Document::isModified)
                            .or(() -> last(Document::isModified))
                            .or(() -> front)
                            .or(() -> last(any -> true))
                            .ifPresent(workspace::bringToFront);
                    takeKeyboard.run();
                });
            }
        });
    }

    /** Stores the tabs as they are now. That is done by itself soon after they change. */
    void remember() {
        if (settled == null) {
            return;
        }
        List<EditorGroup> groups = workspace.groups().all();
        projects.put(
                settled.toString(),
                new Project(
                        clock.millis(),
                        tabsOf(groups.get(0)),
                        groups.size() > 1 ? tabsOf(groups.get(1)) : List.of(),
                        groups.indexOf(workspace.groups().current()) > 0));
        recent().stream().skip(MOST).forEach(oldest -> projects.remove(oldest.toString()));
    }

    private static List<Tab> tabsOf(EditorGroup group) {
        var tabs = new ArrayList<Tab>();
        for (Viewpoint tab : group.tabs()) {
            if (tab.document().origin() instanceof Origin.OnDisk file) {
                Position caret = tab.caretProperty().get();
                tabs.add(new Tab(
                        file.path().toString(),
                        tab.document().charset().name(),
                        caret.line(),
                        caret.column(),
                        tab.foldsProperty().get(),
                        group.front().equals(Optional.of(tab))));
            }
        }
        return tabs;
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
            workspace.groups().join();
            closeOutside(folder);
        }
        Project project = projects.entries().getOrDefault(folder.toString(), Project.NEW);
        workspace
                .restoring()
                .openFiles(Stream.concat(project.tabs().stream(), project.rightTabs().stream())
                        .map(Tab::toRestore)
                        .toList());
        Runnable takeKeyboard = workspace.claimKeyboard();
        workspace.whenIdle(() -> {
            if (!folder.equals(workspace.folderProperty().getValue())) {
                return;
            }
            // A file that the user has just asked for stays in front.
            Optional<Document> askedFor = workspace.active().filter(front -> !leavesAnother || isIn(folder, front));
            askedFor.or(() -> storedFront(project))
                    .or(() -> last(document -> isIn(folder, document) && !isOnlyOnRight(project, document)))
                    .or(workspace::active)
                    .or(() -> last(any -> true))
                    .ifPresent(workspace::bringToFront);
            restoreRight(project, askedFor.isEmpty() && project.rightIsCurrent());
            if (askedFor.isEmpty()) {
                takeKeyboard.run();
            }
            settled = folder;
            remember();
        });
    }

    /** All the documents are in one group at first. A tab that is in front there, or belongs there too, is copied. */
    private void restoreRight(Project project, boolean goThere) {
        EditorGroups groups = workspace.groups();
        var tabs = new LinkedHashMap<Document, Viewpoint>();
        Viewpoint front = null;
        for (Tab stored : project.rightTabs()) {
            Document document = workspace.find(stored.origin()).orElse(null);
            if (document != null && !tabs.containsKey(document)) {
                Viewpoint tab = document.viewpoint();
                if (!isOnlyOnRight(project, document) || workspace.active().equals(Optional.of(document))) {
                    tab = tab.copy();
                    tab.caretProperty().set(document.clamp(new Position(stored.line(), stored.column())));
                    tab.foldsProperty().set(stored.folds());
                }
                tabs.put(document, tab);
                front = front == null || stored.active() ? tab : front;
            }
        }
        boolean leftIsUsed = workspace.documents().stream().anyMatch(each -> !isOnlyOnRight(project, each));
        if (front != null && leftIsUsed && groups.all().size() == 1) {
            groups.restoreSecond(List.copyOf(tabs.values()), front);
            if (goThere) {
                groups.activate(front);
            }
        }
    }

    private static boolean isOnlyOnRight(Project project, Document document) {
        Predicate<Tab> itsTab = tab -> tab.origin().equals(document.origin());
        return project.rightTabs().stream().anyMatch(itsTab)
                && project.tabs().stream().noneMatch(itsTab);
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

    private Optional<Document> storedFront(Project project) {
        return project.tabs().stream().filter(Tab::active).findFirst().flatMap(tab -> workspace.find(tab.origin()));
    }

    private Optional<Document> last(Predicate<Document> wanted) {
        return workspace.documents().stream().filter(wanted).reduce((earlier, later) -> later);
    }

    private static boolean isIn(Path folder, Document document) {
        return document.origin() instanceof Origin.OnDisk file && file.path().startsWith(folder);
    }
}
