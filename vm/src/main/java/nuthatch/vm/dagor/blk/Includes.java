package nuthatch.vm.dagor.blk;

import java.util.HashMap;
import java.util.Map;
import nuthatch.vm.dagor.binding.GamePaths;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.syntax.ByteStrings;

/** Finds and reads the files that one load includes. */
final class Includes {
    private static final int MAX_DEPTH = 64;
    private static final int MAX_COUNT = 100_000;
    private static final int MAX_MEGABYTES = 64;

    private final Fiber fiber;
    private final Host host;
    private final Map<String, String> texts = new HashMap<>();
    private int count;
    private long bytes;

    Includes(Fiber fiber, Host host) {
        this.fiber = fiber;
        this.host = host;
    }

    /** The file that a name means in an include of another file. */
    String resolve(String name, String includer) {
        String root = new BlkSettings(fiber.vm()).root();
        if (root != null && name.startsWith("#")) {
            return root + "/" + name.substring(1);
        } else if (name.startsWith(":/")) {
            return name.substring(2);
        } else if (name.isEmpty() || "%/\\".indexOf(name.charAt(0)) >= 0) {
            return name;
        }
        int folderEnd = "/\\:".chars().map(includer::lastIndexOf).max().orElseThrow();
        return includer.substring(0, folderEnd + 1) + name;
    }

    /** The text of a file that is included at a place, which lies within so many includes itself. */
    String read(String file, BlkLocation place, int depth) {
        if (depth == MAX_DEPTH) {
            throw refusal(place, "includes are nested more than " + MAX_DEPTH + " deep at '" + file + "'");
        }
        String text = texts.computeIfAbsent(file, unread -> load(file, place));
        bytes += text.length();
        if (++count > MAX_COUNT || bytes > MAX_MEGABYTES << 20) {
            throw refusal(place, "more than " + MAX_COUNT + " files or " + MAX_MEGABYTES + " MB are included");
        }
        return text;
    }

    private String load(String file, BlkLocation place) {
        GamePaths.checked(fiber, host, file);
        String contents = host.world().query(() -> GamePaths.read(host, file));
        if (contents == null) {
            throw refusal(place, "can't open include file '" + file + "'");
        }
        String obstacle = Loader.whyUnreadable(contents);
        if (obstacle != null) {
            throw refusal(place, "can't include '" + file + "': " + obstacle);
        }
        return ByteStrings.withoutByteOrderMark(contents).replace(Scanner.END, ' ');
    }

    private static SyntaxError refusal(BlkLocation place, String problem) {
        return new SyntaxError(place, problem, " ");
    }
}
