package nuthatch.ide.model.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nuthatch.ide.model.disk.SafeWrite;
import org.jspecify.annotations.Nullable;

/** A JSON object on disk whose {@code version} names its format. Everything here may wait for a disk. */
record JsonFile(Path path) {
    /** Adding a key, or a field that may be absent, needs no new version. */
    private static final int VERSION = 1;

    private static final Gson GSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

    /** The file is there, and is not what Nuthatch writes. */
    static final class Damaged extends IOException {
        private static final long serialVersionUID = 1;

        Damaged(String reason) {
            super(reason);
        }
    }

    /** Empty if there is no file. A later format is refused, but is not {@link Damaged}. */
    Optional<JsonObject> read() throws IOException {
        JsonElement content;
        try {
            content = JsonParser.parseString(Files.readString(path));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (CharacterCodingException e) {
            throw new Damaged("It is not UTF-8.");
        } catch (JsonParseException e) {
            Matcher place = Pattern.compile(" at line \\d+").matcher(String.valueOf(e.getMessage()));
            throw new Damaged("It is not valid JSON" + (place.find() ? place.group() : "") + ".");
        }
        if (!(content instanceof JsonObject object
                && object.get("version") instanceof JsonPrimitive version
                && version.isNumber())) {
            throw new Damaged("It has no format version.");
        }
        if (version.getAsDouble() > VERSION) {
            throw new IOException("It was written by a later release of Nuthatch.");
        }
        return Optional.of(object);
    }

    void write(JsonObject content) throws IOException {
        var versioned = new JsonObject();
        versioned.addProperty("version", VERSION);
        content.asMap().forEach(versioned::add);
        SafeWrite.replace(path, (GSON.toJson(versioned) + "\n").getBytes(UTF_8));
    }

    /** Renames the file to one that nothing reads, and answers with that. */
    Path setAside() throws IOException {
        return Files.move(path, asidePath());
    }

    Path copyAside() throws IOException {
        return Files.copy(path, asidePath());
    }

    static JsonElement toJson(Object value) {
        return GSON.toJsonTree(value);
    }

    /** Empty if the JSON has another shape, or if the type's constructor refuses it. */
    static <T> Optional<T> fromJson(@Nullable JsonElement json, Class<T> type) {
        try {
            return Optional.ofNullable(GSON.fromJson(json, type));
        } catch (RuntimeException e) {
            // Gson wraps what a constructor throws in nothing narrower.
            return Optional.empty();
        }
    }

    private Path asidePath() {
        Path aside = path.resolveSibling(path.getFileName() + ".damaged");
        for (int number = 2; Files.exists(aside); number++) {
            aside = path.resolveSibling(path.getFileName() + ".damaged-" + number);
        }
        return aside;
    }
}
