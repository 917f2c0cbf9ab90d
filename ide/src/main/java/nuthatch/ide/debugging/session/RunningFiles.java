package nuthatch.ide.debugging.session;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.SimpleLongProperty;
import javafx.util.Subscription;
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.SourceId;
import nuthatch.debugger.session.StackFrame;
import nuthatch.ide.model.disk.TextFile;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.Program;
import nuthatch.vm.analysis.text.Position;
import nuthatch.vm.analysis.text.Text;

/** Which document shows which source of the latest run, and how their lines relate. */
public final class RunningFiles {
    private record Compared(Text running, Text edited, LineMap lines) {}

    /** Texts to give a run, and what to do once it has taken them. */
    record Edits(Map<Path, EditorBuffer> buffers, Runnable applied) {}

    private record AsSaved(TextFile file) implements EditorBuffer {
        static AsSaved of(Path path, Document document) {
            return new AsSaved(new TextFile(path, document.encodingProperty().get(), document.text()));
        }

        @Override
        public byte[] bytes() throws IOException {
            return file.encode();
        }

        @Override
        public Charset charset() {
            return file.encoding().charset();
        }
    }

    private final Workspace workspace;

    /** The documents that were open at the start. Each stands for its path even if it is saved elsewhere. */
    private final Map<Path, Document> documents = new HashMap<>();

    private final Map<LoadedSource, Document> fileless = new HashMap<>();
    private final Map<Path, Text> texts = new HashMap<>();
    private final Map<Path, LoadedSource> loaded = new HashMap<>();
    private final Map<String, Path> names = new HashMap<>();
    private final Map<Document, Compared> compared = new HashMap<>();

    /** The documents that show a file's text from before an edit, while the run is back at that time. */
    private final Set<Document> earlier = new HashSet<>();

    /** The texts as they were when the run last took them, or when the user chose to go on without them. */
    private final Map<Document, Text> considered = new HashMap<>();
    /** What each document's file holds, which is what an attached target will load. */
    private final Map<Document, Text> saved = new HashMap<>();

    private final SimpleLongProperty changes = new SimpleLongProperty();
    private Path folder = Path.of("").toAbsolutePath();
    private boolean fromDisk;

    RunningFiles(Workspace workspace) {
        this.workspace = workspace;
        workspace.watch(
                opened -> {
                    opened.onEdit(edit -> changed());
                    opened.modifiedProperty().subscribe(modified -> noteIfSaved(opened));
                    opened.originProperty().subscribe(origin -> changed());
                },
                closed -> {
                    compared.remove(closed);
                    considered.remove(closed);
                    earlier.remove(closed);
                    saved.remove(closed);
                });
    }

    /** Calls a listener whenever an answer from here may have changed. */
    public Subscription onChange(Runnable listener) {
        return changes.subscribe((before, now) -> listener.run());
    }

    /** Empty for an untitled text that is no part of the run. */
    public Optional<Path> pathOf(Origin origin) {
        return documents.entrySet().stream()
                .filter(entry -> entry.getValue().origin().equals(origin))
                .map(Map.Entry::getKey)
                .findFirst()
                .or(() -> origin instanceof Origin.OnDisk file ? Optional.of(file.path()) : Optional.empty());
    }

    /** What the session calls a document's source. Empty for an untitled text that is no part of the run. */
    Optional<SourceId> sourceOf(Origin origin) {
        return pathOf(origin)
                .<SourceId>map(SourceId.File::new)
                .or(() -> filelessIn(origin).map(source -> new SourceId.Text(source.source())));
    }

    private Optional<LoadedSource> filelessIn(Origin origin) {
        Document open = workspace.find(origin).orElse(null);
        return fileless.entrySet().stream()
                .filter(entry -> entry.getValue().equals(open))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Where a line of a source, from 1, is now. */
    public Optional<Location> locate(LoadedSource source, int line) {
        return originOf(source).map(origin -> at(origin, line - 1, 0));
    }

    /** Where a frame's line is now. Empty for a native. */
    public Optional<Location> locate(StackFrame frame) {
        return Optional.ofNullable(frame.source()).flatMap(source -> locate(source, frame.line()));
    }

    boolean isOnLine(StackFrame frame, Location place) {
        return locate(frame)
                .filter(here -> here.origin().equals(place.origin())
                        && here.position().line() == place.position().line())
                .isPresent();
    }

    /** The file and line of a frame, in words. */
    public String describe(StackFrame frame) {
        LoadedSource source = frame.source();
        return source == null ? "native" : describe(source, frame.line());
    }

    public String describe(LoadedSource source, int line) {
        String place = locate(source, line)
                .map(found -> found.origin().name() + ":" + (found.position().line() + 1))
                .orElse(source.name() + ":" + line);
        return source.outdated() ? place + " (changed)" : place;
    }

    /** What the run's messages call the files that it is known to have. */
    public Set<String> names() {
        return names.keySet();
    }

    /** The place that a message means. Its line and column count from 0. */
    public Optional<Location> locate(String name, int line, int column) {
        try {
            Path file = names.getOrDefault(name, folder.resolve(name).normalize());
            return Optional.of(at(originOf(file), line, column));
        } catch (InvalidPathException notAFile) {
            return Optional.empty();
        }
    }

    public LineMap linesOf(Origin origin) {
        Document document = workspace.find(origin).orElse(null);
        Text running = document == null ? null : runningText(document).orElse(null);
        if (running == null || document == null) {
            return LineMap.SAME;
        }
        Text edited = document.text();
        Compared known = compared.get(document);
        if (known == null || !known.running.equals(running) || !known.edited.equals(edited)) {
            known = new Compared(running, edited, LineMap.between(running, edited));
            compared.put(document, known);
        }
        return known.lines;
    }

    /** Whether the run has loaded a document's file, and with another text. */
    public boolean differs(Document document) {
        return pathOf(document.origin()).filter(loaded::containsKey).isPresent()
                && linesOf(document.origin()).differs();
    }

    /** Whether a document's file had changed since the target loaded it, so that the text that runs is unknown. */
    public boolean isOutdated(Document document) {
        return pathOf(document.origin())
                .map(loaded::get)
                .filter(LoadedSource::outdated)
                .isPresent();
    }

    /** Whether the target reads files, and knows nothing of the editors. */
    boolean runsFromDisk() {
        return fromDisk;
    }

    /** Whether the run has loaded this file before, when it held something else. */
    boolean hasOtherText(LoadedSource source) {
        LoadedSource before = loaded.get(source.path());
        return before != null && !before.source().code().equals(source.source().code());
    }

    /** Forgets the run before. The next one loads the files as they are saved. */
    void begin(Path workingFolder) {
        forgetRun(workingFolder);
        fromDisk = true;
        changed();
    }

    /** Forgets the run before, and gives the texts of the editors, which the next one runs in place of files. */
    Map<Path, EditorBuffer> beginWithEditors(Path workingFolder) {
        forgetRun(workingFolder);
        Edits edits = edits();
        edits.applied.run();
        return edits.buffers;
    }

    /** Whether a script has been edited since the run last took the texts of the editors. */
    public boolean hasNewEdits() {
        return !fromDisk
                && workspace.documents().stream()
                        .filter(document -> document.origin().isScript() || differs(document))
                        .filter(document -> pathOf(document.origin()).isPresent())
                        .anyMatch(document -> considered.containsKey(document)
                                ? !document.text().equals(considered.get(document))
                                : differs(document) || document.hasUnsavedEdits());
    }

    /** Has the present texts no longer count as {@linkplain #hasNewEdits new}. */
    public void passOverEdits() {
        workspace.documents().forEach(document -> considered.put(document, document.text()));
        changed();
    }

    /** The texts that differ from their files, for runs that are not the session's. */
    public Map<Path, EditorBuffer> unsavedTexts() {
        Map<Path, EditorBuffer> buffers = new HashMap<>();
        for (Document document : workspace.documents()) {
            if (document.origin() instanceof Origin.OnDisk file && document.hasUnsavedEdits()) {
                buffers.put(file.path(), AsSaved.of(file.path(), document));
            }
        }
        return buffers;
    }

    /** The editors' texts as they are now. */
    Edits edits() {
        Map<Path, Document> open = new HashMap<>();
        for (Document document : workspace.documents()) {
            if (!fileless.containsValue(document)) {
                open.put(pathOf(document.origin()).orElseGet(() -> pathOfUntitled(document)), document);
            }
        }
        Map<Path, Text> taken = new HashMap<>();
        Map<Path, EditorBuffer> buffers = new HashMap<>();
        open.forEach((path, document) -> {
            taken.put(path, document.text());
            buffers.put(path, AsSaved.of(path, document));
        });
        return new Edits(buffers, () -> {
            documents.putAll(open);
            texts.putAll(taken);
            open.forEach((path, document) -> {
                considered.put(document, taken.get(path));
                names.put(Program.nameOf(path.startsWith(folder) ? folder.relativize(path) : path), path);
            });
            changed();
        });
    }

    /** The suffix keeps it from hiding a file of the same name. */
    private Path pathOfUntitled(Document document) {
        return folder.resolve(document.origin().name().replaceFirst("(\\.[^.]*)?$", " (unsaved)$1"));
    }

    Path folder() {
        return folder;
    }

    private void forgetRun(Path workingFolder) {
        folder = workingFolder;
        fromDisk = false;
        List.of(documents, fileless, texts, loaded, names, considered).forEach(Map::clear);
        earlier.clear();
    }

    void loaded(LoadedSource source) {
        Path path = source.path();
        if (path == null) {
            return;
        }
        if (!documents.containsKey(path) || hasOtherText(source)) {
            texts.remove(path);
        }
        loaded.put(path, source);
        names.put(source.name(), path);
        changed();
    }

    /** Whether a frame is in a file that only the target has, and whose text it has not given. */
    public static boolean lacksText(StackFrame frame) {
        LoadedSource source = frame.source();
        return source != null && source.remote() && source.source().code().isEmpty();
    }

    /** A source that is no file, or an untitled text that has been closed, opens as a new document. */
    void openIfFileless(StackFrame frame) {
        LoadedSource source = frame.source();
        if (source != null && !lacksText(frame) && originOf(source).isEmpty()) {
            Document document = workspace.createBehind(stemOf(source), textOf(source));
            document.markAsCopy();
            if (source.path() == null) {
                fileless.put(source, document);
            } else if (isEarlier(source)) {
                fileless.put(source, document);
                earlier.add(document);
            } else {
                documents.put(source.path(), document);
            }
        }
    }

    private String textOf(LoadedSource source) {
        Document present = documents.get(source.path());
        return present == null ? source.text() : source.text(present.charset());
    }

    /** The name of a remote file without its folders and its extension. Its path may be of another system. */
    private String stemOf(LoadedSource source) {
        String stem = source.name().replaceAll("^.*[/\\\\]|\\.nut$", "");
        return isEarlier(source) ? stem + " (before the edit)" : source.remote() ? stem : "compiled";
    }

    /** Whether it is a text that an edit has since replaced. The session announces only those of the present. */
    private boolean isEarlier(LoadedSource source) {
        return !fromDisk && hasOtherText(source);
    }

    public boolean isEarlierText(Document document) {
        return earlier.contains(document);
    }

    /** Empty for a source that has no file and no open document. */
    public Optional<Origin> originOf(LoadedSource source) {
        Optional<Origin> origin = source.path() == null || isEarlier(source)
                ? Optional.ofNullable(fileless.get(source)).map(Document::origin)
                : Optional.of(originOf(source.path()));
        return origin.filter(
                found -> found instanceof Origin.OnDisk || workspace.find(found).isPresent());
    }

    /** A file that was not open at the start is taken to have the encoding in which it has been opened since. */
    private Optional<Text> runningText(Document document) {
        return pathOf(document.origin())
                .map(path -> texts.computeIfAbsent(path, first -> {
                    LoadedSource source = loaded.get(path);
                    return source == null ? null : Text.of(source.text(document.charset()));
                }))
                .or(() -> filelessIn(document.origin()).map(source -> Text.of(textOf(source))))
                .or(() -> Optional.ofNullable(fromDisk ? saved.get(document) : null));
    }

    private Origin originOf(Path path) {
        Document document = documents.get(path);
        return document == null ? new Origin.OnDisk(path) : document.origin();
    }

    private Location at(Origin origin, int runningLine, int column) {
        int line = linesOf(origin).edited(Math.max(0, runningLine));
        return new Location(origin, new Position(line, column));
    }

    private void noteIfSaved(Document document) {
        if (!document.hasUnsavedEdits()) {
            Text before = saved.put(document, document.text());
            if (fromDisk && !document.text().equals(before)) {
                changed();
            }
        }
    }

    private void changed() {
        changes.set(changes.get() + 1);
    }
}
