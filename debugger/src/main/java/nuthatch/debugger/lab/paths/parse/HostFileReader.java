package nuthatch.debugger.lab.paths.parse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import nuthatch.debugger.lab.paths.code.HostFile;

/** Reads a C++ file without its headers. */
public final class HostFileReader {
    private static final int MOST_CHOICES = 6;

    private HostFileReader() {}

    /**
     * Gives the file once for each choice of {@code #if} branches that it takes to see all its API calls, up to a few.
     * One that names no API function gives nothing, and is not parsed. It needs a deep Java stack.
     *
     * @throws IOException with the reason, if there is no parsing it
     */
    public static List<HostFile> read(String source) throws IOException {
        List<HostToken> tokens = HostTokenizer.tokens(source);
        if (tokens.stream().noneMatch(token -> isApiName(token.text()))) {
            return List.of();
        }
        List<HostFile> files = new ArrayList<>();
        var covered = new BitSet();
        Map<String, Boolean> choice = Map.of();
        do {
            var selector = new BranchSelector(tokens, choice, covered);
            var text = new ExpandedText(selector.select());
            files.add(new FileLowering(source, text).lower(TreeSitterParser.parse(text.text())));
            choice = selector.nextChoice();
        } while (!choice.isEmpty() && files.size() < MOST_CHOICES);
        return files;
    }

    static boolean isApiName(String word) {
        return word.startsWith("sq_") || word.startsWith("sqstd_");
    }
}
