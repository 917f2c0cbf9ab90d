package nuthatch.debugger.attach;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The C++ files of the agent and of the recorder, which a host adds to its build. */
public final class AgentSources {
    private static final String FUNCTIONS = "recorder/functions.inc";
    private static final List<String> NAMES = List.of(
            "nuthatch_agent.h",
            "nuthatch_agent.cpp",
            "nuthatch_recorder.h",
            "nuthatch_recorder.cpp",
            "recorder/backtrace.h",
            "recorder/contents.h",
            "recorder/events.h",
            "recorder/file.h",
            FUNCTIONS,
            "recorder/operands.h",
            "recorder/recorder.h",
            "recorder/sites.h",
            "recorder/stacks.h",
            "recorder/thunks.h",
            "recorder/values.h");
    private static final Pattern FUNCTION = Pattern.compile("(?m)^NUTHATCH_[A-Z]+\\((\\w+)");

    private AgentSources() {}

    /** Makes the folder if need be, replaces the files of an earlier version in it, and gives the paths of all. */
    public static List<Path> writeTo(Path folder) throws IOException {
        Map<String, String> texts = new LinkedHashMap<>();
        for (String name : NAMES) {
            texts.put(name, read(name));
        }
        // Neither the preprocessor nor the linker can make these from the list.
        texts.put("recorder/renames.h", "// Made from functions.inc.\n" + forEachFunction("#define $1 nuthatch_$1\n"));
        texts.put("nuthatch_recorder.rsp", forEachFunction("-Wl,--wrap=$1\n"));
        List<Path> written = new ArrayList<>();
        Files.createDirectories(folder.resolve("recorder"));
        for (Map.Entry<String, String> text : texts.entrySet()) {
            written.add(Files.writeString(folder.resolve(text.getKey()), text.getValue()));
        }
        return written;
    }

    private static String forEachFunction(String line) throws IOException {
        return FUNCTION.matcher(read(FUNCTIONS))
                .results()
                .map(row -> line.replace("$1", row.group(1)))
                .collect(Collectors.joining());
    }

    private static String read(String name) throws IOException {
        try (InputStream source = Objects.requireNonNull(AgentSources.class.getResourceAsStream(name))) {
            return new String(source.readAllBytes(), UTF_8);
        }
    }
}
