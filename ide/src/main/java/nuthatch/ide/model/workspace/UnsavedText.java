package nuthatch.ide.model.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Text that is in no file, with what it takes to carry on with it in another run. This is a stored format.
 *
 * @param path of its file, or null if it is untitled
 * @param digest of the bytes that the file held when it was last read or saved
 * @param folds their first lines
 * @param unedited whether it is an untitled text that is still as it was opened, as an example may be
 */
public record UnsavedText(
        String name,
        @Nullable String path,
        String encoding,
        boolean byteOrderMark,
        @Nullable String digest,
        int line,
        int column,
        List<Integer> folds,
        boolean unedited,
        String text) {
    public UnsavedText {
        requireNonNull(name);
        requireNonNull(text);
        encoding = Charset.forName(encoding).name();
        line = Math.max(0, line);
        column = Math.max(0, column);
        folds = List.copyOf(requireNonNullElse(folds, List.of()));
    }
}
