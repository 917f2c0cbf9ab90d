package nuthatch.debugger.lab.recording;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** The names, sources and sites of a recording, as far as it has been read. They only grow, so all readers share them. */
final class RecordedDefinitions {
    /** Where a source's text is in the recording. */
    private record Stored(long start, int length) {}

    private static final int MOST_SITES = 1_000_000;
    private static final int SOURCES_IN_MEMORY = 16;

    private final BlockReader blocks;
    private final List<String> names = new ArrayList<>();
    private final List<String> paths = new ArrayList<>();
    private final Map<String, Stored> texts = new HashMap<>();
    private final Map<String, RecordedSource> loaded = new LinkedHashMap<>();
    private final List<RecordedSite> sites = new ArrayList<>();
    private final Map<UserLine.Key, UserLine> lines = new HashMap<>();
    private final Map<String, String> shortNames = new HashMap<>();

    /** The offset in the file up to which they have been taken. A reader that goes over them again adds none. */
    private long taken;

    RecordedDefinitions(BlockReader blocks) {
        this.blocks = blocks;
    }

    void readName(FieldReader fields, long blockStart) {
        String name = fields.text();
        if (isNew(fields, blockStart)) {
            names.add(name);
        }
    }

    void readSource(FieldReader fields, long blockStart) {
        String path = ByteStrings.toText(fields.text());
        int length = fields.bytes().remaining();
        if (isNew(fields, blockStart)) {
            paths.add(path);
            texts.put(path, new Stored(taken - length, length));
        }
    }

    void readSite(FieldReader fields, long blockStart) {
        RecordedSite caller = fields.optionalSite();
        String function = fields.name();
        String path = numbered(paths, fields.count());
        int line = fields.count();
        if (!isNew(fields, blockStart)) {
            return;
        } else if (sites.size() == MOST_SITES) {
            throw new DamagedRecord("it has too many sites");
        }
        String shortName = shortNames.computeIfAbsent(function, whole -> CppNames.shorten(ByteStrings.toText(whole)));
        sites.add(new RecordedSite(sites.size() + 1, caller, shortName, path, line, this));
    }

    UserLine line(UserLine.Key key) {
        return lines.computeIfAbsent(key, UserLine::new);
    }

    private boolean isNew(FieldReader fields, long blockStart) {
        long before = taken;
        taken = Math.max(taken, blockStart + fields.position());
        return taken > before;
    }

    /** As a byte string. */
    String name(int number) {
        return numbered(names, number);
    }

    @Nullable
    RecordedSite site(int number) {
        return number == 0 ? null : numbered(sites, number);
    }

    private static <T> T numbered(List<T> all, int number) {
        return DamagedRecord.unlessPresent(
                number < 1 || number > all.size() ? null : all.get(number - 1), "a definition");
    }

    /** Its text is empty if the recording does not have it. */
    RecordedSource source(String path) throws IOException {
        RecordedSource source = loaded.remove(path);
        if (source == null) {
            Stored stored = texts.getOrDefault(path, new Stored(0, 0));
            source = new RecordedSource(blocks.read(stored.start(), stored.length()));
        }
        loaded.put(path, source);
        if (loaded.size() > SOURCES_IN_MEMORY) {
            loaded.remove(loaded.keySet().iterator().next());
        }
        return source;
    }
}
