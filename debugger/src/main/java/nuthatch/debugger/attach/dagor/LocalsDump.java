package nuthatch.debugger.attach.dagor;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the variables in a stack dump. That has {@code [name] value} for each variable of the ten innermost frames, and
 * only {@code this} shows where a frame ends. Strings are not escaped, so a value may have many lines.
 */
final class LocalsDump {
    private static final Pattern START = Pattern.compile("(?md)^\\[([\\w@$]+)] ");

    /** Both parts are byte strings. */
    record DumpedVariable(String name, String text) {}

    private LocalsDump() {}

    /** The variables of each frame that is not a native's, innermost first. */
    static List<List<DumpedVariable>> parse(String dump) {
        List<List<DumpedVariable>> frames = new ArrayList<>();
        List<DumpedVariable> frame = new ArrayList<>();
        Matcher next = START.matcher(dump);
        for (boolean more = next.find(); more; ) {
            String name = next.group(1);
            int start = next.end();
            do {
                more = next.find();
            } while (more && !isWhole(dump, start, next.start() - 1));
            frame.add(new DumpedVariable(
                    name,
                    dump.substring(start, more ? next.start() : dump.length()).stripTrailing()));
            if (name.equals("this")) {
                frames.add(frame);
                frame = new ArrayList<>();
            }
        }
        return frames;
    }

    private static boolean isWhole(String dump, int start, int end) {
        if (dump.startsWith("\"", start)) {
            return end > start + 1 && dump.charAt(end - 1) == '"';
        }
        boolean isContainer = dump.startsWith("TABLE=", start) || dump.startsWith("ARRAY=", start);
        return !isContainer || "}])".indexOf(dump.charAt(end - 1)) >= 0;
    }
}
