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
import nuthatch.debugger.session.EditorBuffer;
import nuthatch.debugger.session.Mode;
import nuthatch.debugger.testing.DebuggedTest;
import nuthatch.debugger.testing.ScriptTest;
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
    CompletableFuture<Boolean> start(LaunchTarget target, Mode mode) {
        return start(target, mode, launch -> launch);
    }

    /** Debugs it with as many frames as its options say at each start. */
    CompletableFuture<Boolean> startWithFrames(LaunchTarget target) {
        return start(
                target,
                Mode.DEBUG,
                launch -> launch.withFrames(optionsOf(target).frameCount()));
    }

    /** Debugs it with another order of tables at each start. */
    CompletableFuture<Boolean> startShuffled(LaunchTarget target) {
        return start(target, Mode.DEBUG, launch -> launch.withOrder(IterationOrder.random()));
    }

    /** The same, but the wrapper turns the script into what is run, now and at each restart. */
    CompletableFuture<Boolean> start(LaunchTarget target, Mode mode, Function<Launch, Debuggee> wrapper) {
        if (!(target instanceof LaunchTarget.Pinned pinned)
                || workspace.find(target.origin()).isPresent()) {
            return startInItsFolder(target, mode, wrapper);
        }
        return tasks.inBackground(() -> Files.exists(pinned.file())).thenCompose(exists -> {
            if (!exists) {
                console.appendLine(
                        Channel.ERROR,
                        "The pinned script " + pinned.file() + " is not there. Run > Pin Script to Run unpins it.");
            }
            return exists ? startInItsFolder(target, mode, wrapper) : CompletableFuture.completedFuture(false);
        });
    }

    private CompletableFuture<Boolean> startInItsFolder(
            LaunchTarget target, Mode mode, Function<Launch, Debuggee> wrapper) {
        Origin origin = target.origin();
        LaunchOptions options = optionsOf(target);
        Path home = origin instanceof Origin.OnDisk file
                ? file.path().resolveSibling("")
                : requireNonNullElse(workspace.folderProperty().getValue(), Path.of(""));
        return tasks.inBackground(() -> realFolder(home, options.workingFolder()))
                .thenApply(found -> {
                    found.ifPresentOrElse(
                            folder -> launch(target, options, folder, mode, wrapper),
                            () -> console.appendLine(
                                    Channel.ERROR,
                                    "The working folder of " + origin.name() + " is not there: "
                                            + (options.workingFolder().isEmpty() ? home : options.workingFolder())
                                            + ". Choose another under Run > Arguments and Working Folder."));
                    return found.isPresent();
                });
    }

    /** Debugs a test as the test runner would start it. It stops where it fails. */
    public void debug(ScriptTest test) {
        again = () -> debug(test);
        debugger.start(
                String.valueOf(test.script().getFileName()),
                test.workingFolder(),
                Mode.DEBUG,
                buffers -> session.start(new DebuggedTest(test, launchOf(test, buffers)), Mode.DEBUG));
    }

    /** With the arguments, frames and seed that its script has been given, but in the working folder of all tests. */
    public Launch launchOf(ScriptTest test, Map<Path, EditorBuffer> buffers) {
        LaunchOptions options = ofFiles.entries().getOrDefault(test.file().toString(), LaunchOptions.NONE);
        return test.launch(options.argumentList(), buffers)
                .withOrder(options.order())
                .withFrames(options.frames() == null ? 0 : options.frameCount());
    }

    /** Starts the latest script again, as it is now. */
    void restart() {
        again.run();
    }

    LaunchOptions optionsOf(LaunchTarget target) {
        LaunchOptions unsaved = target instanceof LaunchTarget.Open open
                ? ofUntitled.getOrDefault(open.document(), LaunchOptions.NONE)
                : LaunchOptions.NONE;
        return target.origin() instanceof Origin.OnDisk file
                ? ofFiles.entries().getOrDefault(file.path().toString(), unsaved)
                : unsaved;
    }

    void setOptions(LaunchTarget target, LaunchOptions options) {
        if (target.origin() instanceof Origin.OnDisk file) {
            workspace.find(file).ifPresent(ofUntitled::remove);
            if (options.equals(LaunchOptions.NONE)) {
                ofFiles.remove(file.path().toString());
            } else {
                ofFiles.put(file.path().toString(), options);
            }
        } else if (target instanceof LaunchTarget.Open open) {
            ofUntitled.put(open.document(), options);
        }
    }

    private void launch(
            LaunchTarget target, LaunchOptions options, Path folder, Mode mode, Function<Launch, Debuggee> wrapper) {
        if (target instanceof LaunchTarget.Open open
                && open.origin() instanceof Origin.Untitled
                && !workspace.documents().contains(open.document())) {
            console.appendLine(Channel.ERROR, target.origin().name() + " has been closed, so it cannot be started.");
            return;
        }
        again = () -> Tasks.forget(start(target, mode, wrapper));
        debugger.start(target.origin().name(), folder, mode, buffers -> {
            Path script = debugger.files().pathOf(target.origin()).orElseThrow();
            Launch launch = new Launch(script, options.argumentList(), folder, buffers)
                    .withOrder(options.order())
                    .withUntitled(target.origin() instanceof Origin.Untitled);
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
