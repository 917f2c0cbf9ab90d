package nuthatch.vm.project;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A project's {@code .dreyconfig}: the JSON file in which Gaijin's tools find which of the analyzer's checks are off.
 *
 * @param disabledChecks their ids
 * @param problems why it could not be read, if it could not
 */
public record DreyConfig(Set<String> disabledChecks, List<Config.Problem> problems) {
    public static final String FILE_NAME = ".dreyconfig";
    public static final DreyConfig NONE = new DreyConfig(Set.of(), List.of());

    private static final String DISABLED_CHECKS = "__disabled_checks";

    /** The first one in or above a folder, or the folder of a file; else {@link #NONE}. */
    public static DreyConfig nearest(Path path) {
        Path file = fileNearest(path);
        return file == null ? NONE : Reader.read(file);
    }

    /** The file that {@link #nearest} reads, if there is one. */
    public static @Nullable Path fileNearest(Path path) {
        return Config.nearestFile(path, FILE_NAME);
    }

    /** A class of its own, so that the JSON library is loaded only if there is such a file. */
    private static final class Reader {
        private Reader() {}

        static DreyConfig read(Path file) {
            try (JsonParser json = new JsonFactory().createParser(file.toFile())) {
                return new DreyConfig(disabledChecks(json), List.of());
            } catch (JsonProcessingException malformed) {
                JsonLocation place = malformed.getLocation();
                return failure(file, place == null ? 1 : place.getLineNr(), malformed.getOriginalMessage());
            } catch (IOException unreadable) {
                return failure(file, 1, String.valueOf(unreadable.getMessage()));
            }
        }

        private static DreyConfig failure(Path file, int line, String message) {
            return new DreyConfig(Set.of(), List.of(new Config.Problem(file, line, message)));
        }

        private static Set<String> disabledChecks(JsonParser json) throws IOException {
            Set<String> ids = new HashSet<>();
            require(json, json.nextToken() == JsonToken.START_OBJECT, "expected a JSON object");
            while (json.nextToken() == JsonToken.FIELD_NAME) {
                boolean wanted = json.currentName().equals(DISABLED_CHECKS);
                JsonToken value = json.nextToken();
                if (wanted) {
                    while (value == JsonToken.START_ARRAY && json.nextToken() == JsonToken.VALUE_STRING) {
                        ids.add(json.getText());
                    }
                    require(json, json.hasToken(JsonToken.END_ARRAY), "`" + DISABLED_CHECKS + "` takes a list of ids");
                }
                json.skipChildren();
            }
            return Set.copyOf(ids);
        }

        private static void require(JsonParser json, boolean holds, String complaint) throws JsonParseException {
            if (!holds) {
                throw new JsonParseException(json, complaint);
            }
        }
    }
}
