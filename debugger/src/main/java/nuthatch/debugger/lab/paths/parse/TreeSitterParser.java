package nuthatch.debugger.lab.paths.parse;

import java.io.File;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSInputEncoding;
import org.treesitter.TSLanguage;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSReader;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;
import org.treesitter.TreeSitterCpp;

/** Parses C++ with tree-sitter, whose native libraries are loaded at the first use. */
final class TreeSitterParser {
    /** The type of a node whose children are left out, since they lie too deep to be followed. */
    static final String TOO_DEEP = "too deep";

    private static final int DEEPEST = 2000;
    private static final int CHUNK = 1 << 14;

    private TreeSitterParser() {}

    /**
     * The binding unpacks its libraries into the folder that a property names. Its default is in the user's home, which
     * may be read-only, and where it would overwrite what another process has loaded. So it gets a new, private one.
     */
    private static final class Loaded {
        static final @Nullable TSLanguage LANGUAGE;
        static final String FAILURE;

        static {
            TSLanguage language = null;
            String failure = "";
            try {
                Path folder = Files.createTempDirectory("nuthatch-parser");
                try {
                    System.setProperty("tree-sitter-lib", folder.toString());
                    var parser = new TSParser();
                    parser.setLanguage(new TreeSitterCpp());
                    language = parser.getLanguage();
                } finally {
                    try (Stream<Path> unpacked = Files.walk(folder)) {
                        unpacked.sorted(Comparator.reverseOrder())
                                .map(Path::toFile)
                                .forEach(File::delete);
                    }
                }
            } catch (IOException | LinkageError problem) {
                failure = String.valueOf(Objects.requireNonNullElse(problem.getCause(), problem));
            }
            LANGUAGE = language;
            FAILURE = failure;
        }

        private Loaded() {}
    }

    static ParseNode parse(String text) throws IOException {
        if (Loaded.LANGUAGE == null) {
            throw new IOException("the C++ parser cannot be loaded from " + System.getProperty("java.io.tmpdir")
                    + "; name another folder with -Djava.io.tmpdir (" + Loaded.FAILURE + ")");
        }
        var parser = new TSParser();
        parser.setLanguage(Loaded.LANGUAGE);
        // Recovery from errors can take quadratic time. Real code needs a hundredth of this.
        parser.setTimeoutMicros(5_000_000 + 20L * text.length());
        TSTreeCursor cursor = null;
        try {
            TSTree tree = parser.parse(new byte[CHUNK], null, readerOf(text), TSInputEncoding.TSInputEncodingUTF8);
            if (tree == null) {
                throw new IOException("it is too far from C++ to be parsed");
            }
            cursor = new TSTreeCursor(tree.getRootNode());
            return copy(cursor, cursor.currentNode(), "", 0);
        } finally {
            // The collector frees their native memory, and must not while that is in use.
            Reference.reachabilityFence(parser);
            Reference.reachabilityFence(cursor);
        }
    }

    private static TSReader readerOf(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.US_ASCII);
        return (buffer, offset, point) -> {
            int length = Math.max(0, Math.min(buffer.length, bytes.length - offset));
            System.arraycopy(bytes, Math.min(offset, bytes.length), buffer, 0, length);
            return length;
        };
    }

    private static ParseNode copy(TSTreeCursor cursor, TSNode node, String field, int depth) {
        List<ParseNode> children = new ArrayList<>();
        if (depth < DEEPEST && cursor.gotoFirstChild()) {
            do {
                TSNode child = cursor.currentNode();
                String name = child.isMissing() ? ParseNode.MISSING : cursor.currentFieldName();
                if (name != null || child.isNamed()) {
                    children.add(copy(cursor, child, name == null ? "" : name.intern(), depth + 1));
                }
            } while (cursor.gotoNextSibling());
            cursor.gotoParent();
        }
        String type = depth < DEEPEST ? node.getType().intern() : TOO_DEEP;
        return new ParseNode(type, field, node.getStartByte(), node.getEndByte(), List.copyOf(children));
    }
}
