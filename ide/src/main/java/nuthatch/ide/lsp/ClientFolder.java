package nuthatch.ide.lsp;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.jspecify.annotations.Nullable;

/** The project's folder. The analysis knows files by their real paths, while a client may reach them through a link. */
record ClientFolder(@Nullable Path named, @Nullable Path real) {
    /** Of several folders, the first. The others are indexed as their scripts are opened. */
    @SuppressWarnings("deprecation") // Older clients send only rootUri.
    static ClientFolder of(InitializeParams params) {
        List<WorkspaceFolder> folders = params.getWorkspaceFolders();
        String uri = folders == null || folders.isEmpty()
                ? params.getRootUri()
                : folders.get(0).getUri();
        Path named = uri == null ? null : pathOf(uri);
        return new ClientFolder(named, named == null ? null : realPath(named));
    }

    /** The real path of a document; null if it is not a file of this machine. */
    static @Nullable Path fileOf(String uri) {
        Path named = pathOf(uri);
        return named == null ? null : realPath(named);
    }

    String uriOf(Path file) {
        Path path =
                named != null && real != null && file.startsWith(real) ? named.resolve(real.relativize(file)) : file;
        return path.toUri().toString();
    }

    private static @Nullable Path pathOf(String uri) {
        try {
            return uri.startsWith("file:") ? Path.of(URI.create(URI.create(uri).toASCIIString())) : null;
        } catch (IllegalArgumentException noPath) {
            return null;
        }
    }

    /** A file that has not been saved yet has the real path of its folder. */
    private static Path realPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            Path folder = path.getParent();
            return folder == null ? path : realPath(folder).resolve(path.getFileName());
        }
    }
}
