package nuthatch.debugger.dap;

import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import nuthatch.debugger.session.LoadedSource;
import nuthatch.debugger.session.RequestRefused;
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
}
