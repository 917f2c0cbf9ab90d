package nuthatch.vm.dagor.blk;

import java.util.List;
import java.util.stream.Stream;
import nuthatch.vm.dagor.binding.GamePaths;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.syntax.ByteStrings;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** Replaces the contents of a block, once, from a file or a string. */
final class Loader {
    /** A binary file begins with the number of its format, from 1 to this, or with the label of an older one. */
    private static final int LAST_BINARY_FORMAT = 6;

    private static final List<String> BINARY_LABELS = List.of("\0BBF", "\0BBz");

    private final Fiber fiber;
    private final Host host;
    private final BlkBlock block;
    private final Report report;

    Loader(Fiber fiber, Host host, BlkBlock block) {
        this.fiber = fiber;
        this.host = host;
        this.block = block;
        report = new Report(fiber);
    }

    /** Whether there is a file of the name, as it is or with one of the extensions that BLK files have. */
    boolean exists(String name) {
        return host.world()
                .query(() -> Stream.of("", ".blk", ".bin", ".blk.bin")
                        .anyMatch(extension ->
                                GamePaths.existingFile(host, name + extension).isPresent()));
    }

    boolean loadFile(String name) {
        block.reset();
        if (name.isEmpty()) {
            return fail("invalid BLK filename: ''");
        }
        boolean hasExtension = name.lastIndexOf('.') > Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\'));
        for (String file : hasExtension ? List.of(name) : List.of(name, name + ".blk")) {
            String contents = host.world().query(() -> GamePaths.read(host, file));
            if (contents != null) {
                String obstacle = whyUnreadable(contents);
                return obstacle == null ? parse(file, contents) : fail(obstacle + ", '" + file + "'");
            }
        }
        return fail("BLK not found: '" + name + "'");
    }

    boolean loadText(String text) {
        block.reset();
        return parse("", text);
    }

    /** Why the load has failed, as the engine lists it. */
    String errors() {
        return report.errors();
    }

    private boolean parse(String file, String contents) {
        String text = ByteStrings.beforeNul(ByteStrings.withoutByteOrderMark(contents));
        boolean parsed = new BlkParser(fiber.vm(), new Includes(fiber, host), report, block, file, text).parse();
        if (parsed) {
            report.showWarnings();
        }
        return parsed;
    }

    private boolean fail(String message) {
        report.fail(message);
        return false;
    }

    /** Null if a file's contents may be BLK text. */
    static @Nullable String whyUnreadable(String contents) {
        char first = contents.isEmpty() ? ' ' : contents.charAt(0);
        if ((first > 0 && first <= LAST_BINARY_FORMAT) || BINARY_LABELS.stream().anyMatch(contents::startsWith)) {
            return "binary and compressed BLK are not available in Nuthatch; convert the file to text";
        }
        return new Source("", contents).isUtf16() ? "the text is in UTF-16; save the file as UTF-8" : null;
    }
}
