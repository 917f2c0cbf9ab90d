package nuthatch.ide.startup.welcome;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import nuthatch.icons.Icon;
import nuthatch.ide.model.disk.Resources;

/** A short script that opens as an untitled document. {@code CLOSURES} is {@code closures.nut}, beside this class. */
enum Example {
    HELLO("Hello, Quirrel", "Stop at a breakpoint, and take a step", Icon.RUN),
    CLOSURES("Closures", "Watch a free variable open and close", Icon.DIAGRAM),
    GENERATORS("Generators", "A function that pauses at each yield", Icon.STEP_OVER),
    OVERDRAFT("A throw", "Stop at an error that nothing catches", Icon.THROW);

    /** Marks a line of the resource that is to have a breakpoint. */
    private static final String STOP_HERE = " // stop here";

    final String title;
    final String summary;
    final Icon icon;

    Example(String title, String summary, Icon icon) {
        this.title = title;
        this.summary = summary;
        this.icon = icon;
    }

    String stem() {
        return name().toLowerCase(Locale.ROOT);
    }

    String code() {
        return resource().replace(STOP_HERE, "");
    }

    IntStream breakpointLines() {
        List<String> lines = resource().lines().toList();
        return IntStream.range(0, lines.size()).filter(line -> lines.get(line).endsWith(STOP_HERE));
    }

    private String resource() {
        return Resources.text(Example.class, stem() + ".nut");
    }
}
