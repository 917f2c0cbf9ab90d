package nuthatch.ide.model.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import nuthatch.vm.analysis.text.Line;
import nuthatch.vm.analysis.text.Text;

/** What a document is compared with. */
public sealed interface Baseline {
    /** The lines of the last commit, without their endings or a byte order mark. */
    record Committed(List<String> lines) implements Baseline {}

    /** There is nothing to compare it with, for a reason that is a sentence for the user. */
    record Absent(String reason) implements Baseline {}

    /** Waits for Git. */
    static Baseline of(Path file, Charset charset) {
        Optional<Repository> repository = Repository.around(file);
        if (repository.isEmpty()) {
            return new Absent("It is in no Git repository.");
        }
        try {
            byte[] bytes = Git.committed(repository.get(), file);
            // With the attribute working-tree-encoding, Git stores UTF-8 whatever the file is in.
            String text = decode(bytes, UTF_8)
                    .or(() -> decode(bytes, charset))
                    .orElseThrow(() -> new IOException("In the last commit it is not " + charset + " text."));
            if (text.startsWith("version https://git-lfs.")) {
                return new Absent("Git LFS holds it.");
            }
            return new Committed(Text.of(text.startsWith("\uFEFF") ? text.substring(1) : text).lines().stream()
                    .map(Line::content)
                    .toList());
        } catch (IOException e) {
            return new Absent(String.valueOf(e.getMessage()));
        }
    }

    private static Optional<String> decode(byte[] bytes, Charset charset) {
        return Optional.of(new String(bytes, charset))
                .filter(text -> text.indexOf('\0') < 0 && Arrays.equals(bytes, text.getBytes(charset)));
    }
}
