package nuthatch.vm.stdlib.streams;

import java.nio.file.OpenOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import nuthatch.vm.runtime.ScriptError;

/** A mode of C's {@code fopen}. Text and binary files are the same. */
record FileMode(boolean reads, boolean writes, boolean appends, boolean truncates) {
    private static final Pattern VALID = Pattern.compile("[rwa](\\+[bt]?|[bt]\\+?)?");

    static FileMode parse(String mode) {
        if (!VALID.matcher(mode).matches()) {
            throw new ScriptError("invalid file mode");
        }
        char letter = mode.charAt(0);
        boolean both = mode.contains("+");
        return new FileMode(both || letter == 'r', both || letter != 'r', letter == 'a', letter == 'w');
    }

    /** Whether every write goes to the end by itself. Java offers that only for a file that is not read. */
    boolean appendsOnly() {
        return appends && !reads;
    }

    /** Only the first opening may create the file or empty it. */
    Set<OpenOption> options(boolean first) {
        Set<OpenOption> options = new HashSet<>();
        if (reads) {
            options.add(StandardOpenOption.READ);
        }
        if (writes) {
            options.add(appendsOnly() ? StandardOpenOption.APPEND : StandardOpenOption.WRITE);
        }
        if (first && (appends || truncates)) {
            options.add(StandardOpenOption.CREATE);
        }
        if (first && truncates) {
            options.add(StandardOpenOption.TRUNCATE_EXISTING);
        }
        return options;
    }
}
