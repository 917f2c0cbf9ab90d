package nuthatch.debugger.dap;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.RequestRefused;
import nuthatch.vm.project.SourceFiles;
import org.eclipse.lsp4j.debug.Source;
import org.jspecify.annotations.Nullable;

/** The running texts that are on no disk, by the {@code sourceReference} under which the client knows them. */
final class SourceReferences {
    private final CopyOnWriteArrayList<LoadedSource> texts = new CopyOnWriteArrayList<>();

    /** 0 if the client means a file. */
    static int referenceIn(@Nullable Source source) {
        return source == null ? 0 : Objects.requireNonNullElse(source.getSourceReference(), 0);
    }

    int referenceTo(LoadedSource text) {
        texts.addIfAbsent(text);
        return texts.indexOf(text) + 1;
    }

    LoadedSource get(int reference) {
        if (reference < 1 || reference > texts.size()) {
            throw new RequestRefused("there is no source " + reference);
        }
        return texts.get(reference - 1);
    }

    /** The text that the client shows for a source: one that it has fetched, or else its file, if that can be read. */
    Optional<nuthatch.vm.syntax.Source> shownAs(Source source) {
        int reference = referenceIn(source);
        if (reference > 0) {
            return Optional.of(get(reference).source());
        }
        Path file = ClientConventions.pathFromClient(ClientConventions.required(source.getPath(), "source.path"));
        try {
            return Optional.of(SourceFiles.read(file, file.toString()));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
