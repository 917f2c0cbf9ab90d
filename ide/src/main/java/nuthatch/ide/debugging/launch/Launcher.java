package nuthatch.ide.debugging.launch;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import nuthatch.debugger.local.Debuggee;
import nuthatch.debugger.local.Launch;
import nuthatch.debugger.local.LocalSession;
import nuthatch.debugger.session.Mode;
import nuthatch.ide.debugging.console.Channel;
import nuthatch.ide.debugging.console.Console;
import nuthatch.ide.debugging.session.DebugModel;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.state.Merge;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.vm.heap.IterationOrder;

/** Starts scripts as their editors have them, each with the options that it was last given. */
public final class Launcher {
    private final LocalSession session;
    private final Workspace workspace;
    private final DebugModel debugger;
    private final Console console;
    private final Tasks tasks;
    private final Store.Table<LaunchOptions> ofFiles;
    private final Map<Document, LaunchOptions> ofUntitled = new WeakHashMap<>();
    private Runnable again = () -> {};

    /** The session must be the home session of the {@code DebugModel}. */
    public Launcher(
            LocalSession session, Workspace workspace, DebugModel debugger, Console console, Store state, Tasks tasks) {
        this.session = session;
        this.workspace = workspace;
        this.debugger = debugger;
        this.console = console;
        this.tasks = tasks;
        ofFiles = state.pathTable(
                "launches", LaunchOptions.class, Merge.ofFields(LaunchOptions.class, LaunchOptions.NONE));
    }

    /** Starts a script. The future says whether it could; if not, the console says why. */
    public CompletableFuture<Boolean> start(Document document, Mode mode) {
        return start(document, mode, launch -> launch);
    }

    /** Debugs it with as many frames as its options say at each start. */
    CompletableFuture<Boolean> startWithFrames(Document document) {
        return start(
                document,
                Mode.DEBUG,
                launch -> launch.withFrames(optionsOf(document).frameCount()));
    }

    /** Debugs it with another order of tables at each start. */
    CompletableFuture<Boolean> startShuffled(Document document) {
        return start(document, Mode.DEBUG, launch -> launch.withOrder(IterationOrder.random()));
    }

    /** The same, but the wrapper turns the script into what is run, now and at each restart. */
    CompletableFuture<Boolean> start(Document document, Mode mode, Function<Launch, Debuggee> wrapper) {
        Origin origin = document.origin();
        LaunchOptions options = optionsOf(document);
        Path home = origin instanceof Origin.OnDisk file
                ? file.path().resolveSibling("")
                : requireNonNullElse(workspace.folderProperty().getValue(), Path.of(""));
        return tasks.inBackground(() -> realFolder(home, options.workingFolder()))
                .thenApply(found -> {
                    found.ifPresentOrElse(
                            folder -> launch(document, options, folder, mode, wrapper),
                            () -> console.appendLine(
                                    Channel.ERROR,
                                    "The working folder of " + origin.name() + " is not there: "
                                            + (options.workingFolder().isEmpty() ? home : options.workingFolder())
                                            + ". Choose another under Run > Arguments and Working Folder."));
                    return found.isPresent();
                });
    }

    /** Starts the latest script again, as it is now. */
    void restart() {
        again.run();
    }

    LaunchOptions optionsOf(Document document) {
        LaunchOptions unsaved = ofUntitled.getOrDefault(document, LaunchOptions.NONE);
        return document.origin() instanceof Origin.OnDisk file
                ? ofFiles.entries().getOrDefault(file.path().toString(), unsaved)
                : unsaved;
    }

    void setOptions(Document document, LaunchOptions options) {
        if (!(document.origin() instanceof Origin.OnDisk file)) {
            ofUntitled.put(document, options);
        } else if (options.equals(LaunchOptions.NONE)) {
            ofUntitled.remove(document);
            ofFiles.remove(file.path().toString());
        } else {
            ofFiles.put(file.path().toString(), options);
        }
    }

    private void launch(
            Document document, LaunchOptions options, Path folder, Mode mode, Function<Launch, Debuggee> wrapper) {
        if (document.origin() instanceof Origin.Untitled
                && !workspace.documents().contains(document)) {
            console.appendLine(Channel.ERROR, document.origin().name() + " has been closed, so it cannot be started.");
            return;
        }
        again = () -> Tasks.forget(start(document, mode, wrapper));
        debugger.start(folder, mode, buffers -> {
            Path script = debugger.files().pathOf(document.origin()).orElseThrow();
            Launch launch = new Launch(script, options.argumentList(), folder, buffers)
                    .withOrder(options.order())
                    .withUntitled(document.origin() instanceof Origin.Untitled);
            session.start(wrapper.apply(launch), mode);
        });
    }

    private static Optional<Path> realFolder(Path home, String name) {
        try {
            return Optional.of(home.resolve(name).toRealPath()).filter(Files::isDirectory);
        } catch (IOException | InvalidPathException missing) {
            return Optional.empty();
        }
    }
}
