package nuthatch.debugger.attach;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** The agent's C++ files, which a host adds to its build. */
public final class AgentSources {
    public static final List<String> NAMES = List.of("nuthatch_agent.h", "nuthatch_agent.cpp");

    private AgentSources() {}

    /** Makes the folder if need be, and replaces an earlier agent in it. */
    public static void writeTo(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (String name : NAMES) {
            try (InputStream source = Objects.requireNonNull(AgentSources.class.getResourceAsStream(name))) {
                Files.copy(source, folder.resolve(name), REPLACE_EXISTING);
            }
        }
    }
}
