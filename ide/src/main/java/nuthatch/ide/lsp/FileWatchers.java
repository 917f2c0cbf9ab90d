package nuthatch.ide.lsp;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import nuthatch.ide.model.task.Tasks;
import nuthatch.vm.project.Config;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.RelativePattern;
import org.eclipse.lsp4j.Unregistration;
import org.eclipse.lsp4j.UnregistrationParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;

/** Asks the client to report changes of the files that matter to the analysis. */
final class FileWatchers {
    private static final String ID = "scripts";
    private static final String METHOD = "workspace/didChangeWatchedFiles";
    private static final List<String> USUAL = List.of("**/*.nut", "**/.sqconfig", "**/.dreyconfig", "**/stubs/*");

    private final LanguageClient client;
    private final ClientFeatures features;
    private final ClientFolder folder;
    private List<FileSystemWatcher> registered = List.of();

    FileWatchers(LanguageClient client, ClientFeatures features, ClientFolder folder) {
        this.client = client;
        this.features = features;
        this.folder = folder;
    }

    /** Watches the workspace's scripts and configurations, and what else some configurations name. */
    void watch(List<Config> configs) {
        List<FileSystemWatcher> wanted = Stream.concat(
                        USUAL.stream().map(FileWatchers::inWorkspace),
                        configs.stream().flatMap(this::watchersFor))
                .distinct()
                .toList();
        if (!features.watchesFiles() || wanted.equals(registered)) {
            return;
        }
        if (!registered.isEmpty()) {
            Tasks.forget(
                    client.unregisterCapability(new UnregistrationParams(List.of(new Unregistration(ID, METHOD)))));
        }
        registered = wanted;
        var options = new DidChangeWatchedFilesRegistrationOptions(wanted);
        Tasks.forget(client.registerCapability(new RegistrationParams(List.of(new Registration(ID, METHOD, options)))));
    }

    private Stream<FileSystemWatcher> watchersFor(Config config) {
        Stream<FileSystemWatcher> files = Stream.of(
                        Stream.ofNullable(config.file()).filter(this::isOutside),
                        config.includedFiles().stream(),
                        config.preludeFiles().stream())
                .flatMap(paths -> paths)
                .map(file -> in(file.resolveSibling(""), patternFor(file)));
        Stream<FileSystemWatcher> mounts = Stream.concat(config.mounts().values().stream(), config.basePaths().stream())
                .filter(this::isOutside)
                .map(mounted -> in(mounted, "**/*.nut"));
        // A stub has any name.
        Stream<FileSystemWatcher> stubs = config.basePaths().stream()
                .filter(base -> features.watchesAnyFolder())
                .map(base -> in(base, "*"));
        return Stream.of(files, mounts, stubs).flatMap(watchers -> watchers);
    }

    private boolean isOutside(Path path) {
        Path workspace = folder.real();
        return workspace == null || !path.startsWith(workspace);
    }

    /** The protocol's patterns have no escapes, so any one character stands for a special one. */
    private static String patternFor(Path file) {
        return String.valueOf(file.getFileName()).replaceAll("[*\\[\\]{}]", "?");
    }

    /** A client that cannot be given a folder looks throughout its workspace. */
    private FileSystemWatcher in(Path base, String pattern) {
        return features.watchesAnyFolder()
                ? new FileSystemWatcher(
                        Either.forRight(new RelativePattern(Either.forRight(folder.uriOf(base)), pattern)))
                : inWorkspace(pattern.startsWith("**/") ? pattern : "**/" + pattern);
    }

    private static FileSystemWatcher inWorkspace(String pattern) {
        return new FileSystemWatcher(Either.forLeft(pattern));
    }
}
