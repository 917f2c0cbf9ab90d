package nuthatch.ide.editing.search;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import nuthatch.ide.model.disk.FolderFiles;
import nuthatch.ide.model.disk.TextFile;
import nuthatch.ide.model.document.Origin;
import nuthatch.vm.analysis.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * One search of a folder and of the open documents, whose text is taken in place of their files'.
 *
 * @param unread the files that are binary, too large, not UTF-8 or not readable
 * @param complete false if it stopped at a limit
 */
record FolderSearch(List<Found> found, List<Path> unread, boolean complete) {
    static final FolderSearch NONE = new FolderSearch(List.of(), List.of(), true);

    /** The matches in one text, as it was then. */
    record Found(Origin origin, Text text, List<Match> matches) {}

    /** Reads the disk. */
    static FolderSearch of(
            Query query,
            Predicate<Origin> filter,
            @Nullable Path folder,
            Map<Origin, Text> open,
            BooleanSupplier abandoned)
            throws IOException, SearchException {
        Pattern pattern = query.compile();
        FolderFiles files = folder == null ? new FolderFiles(List.of(), true) : FolderFiles.of(folder);
        var origins = new LinkedHashSet<Origin>();
        files.paths().forEach(path -> origins.add(new Origin.OnDisk(path)));
        origins.addAll(open.keySet());

        var found = new ArrayList<Found>();
        var unread = new ArrayList<Path>();
        var searched = new HashSet<Origin>();
        int room = Match.MOST;
        for (Origin listed : origins.stream().filter(filter).toList()) {
            if (room < 0 || abandoned.getAsBoolean()) {
                break;
            }
            Origin origin = listed;
            Text text = open.get(listed);
            if (text == null && listed instanceof Origin.OnDisk path) {
                try {
                    TextFile file = TextFile.read(path.path());
                    origin = new Origin.OnDisk(file.path());
                    text = open.getOrDefault(origin, file.text());
                } catch (IOException e) {
                    unread.add(path.path());
                }
            }
            // Links can lead to one file by several paths.
            List<Match> matches =
                    text != null && searched.add(origin) ? Match.findAll(pattern, text, room, abandoned) : List.of();
            if (!matches.isEmpty()) {
                found.add(new Found(origin, requireNonNull(text), matches));
                room -= matches.size();
            }
        }
        return new FolderSearch(found, unread, files.complete() && room >= 0);
    }

    /** As in "3 matches in 2 files". */
    String tally() {
        int matches = found.stream().mapToInt(each -> each.matches().size()).sum();
        return "%,d %s in %,d %s"
                .formatted(
                        matches,
                        matches == 1 ? "match" : "matches",
                        found.size(),
                        found.size() == 1 ? "file" : "files");
    }
}
