package nuthatch.vm.embed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** Writes what a host gives scripts as the stubs of a project. */
final class StubWriter {
    private static final String PRELUDE = "globals.stub";

    private final Map<String, Object> modules = new TreeMap<>();
    private final Map<String, @Nullable Object> constants = new TreeMap<>();

    void addModule(String name, Object exports) {
        modules.put(name, exports);
    }

    void addConstant(String name, @Nullable Object value) {
        constants.put(name, value);
    }

    void writeTo(Path folder) throws IOException {
        Map<Path, String> files = new LinkedHashMap<>();
        for (Map.Entry<String, Object> module : modules.entrySet()) {
            Path file = folder.resolve(module.getKey()).normalize();
            if (!file.startsWith(folder.normalize())) {
                throw new IOException("the name of the module '" + module.getKey() + "' leads out of the folder");
            }
            files.put(file, StubScript.ofModule(module.getValue(), constants.keySet()));
        }
        if (!constants.isEmpty()) {
            files.put(folder.resolve(PRELUDE), StubScript.ofConstants(constants));
        }
        for (Path file : files.keySet()) {
            if (Files.exists(file)
                    && !ByteStrings.withoutByteOrderMark(Files.readString(file, ISO_8859_1))
                            .startsWith(StubScript.HEADER)) {
                throw new FileAlreadyExistsException(
                        file.toString(), null, "it was not written by a host, so it is kept");
            }
        }
        for (Map.Entry<Path, String> file : files.entrySet()) {
            Files.createDirectories(file.getKey().toAbsolutePath().getParent());
            Files.writeString(file.getKey(), file.getValue());
        }
    }
}
