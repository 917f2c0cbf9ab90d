package nuthatch.vm.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds files regardless of letter case, as a game does among its packed files. It is for one thread. */
final class CaseInsensitiveFinder {
    /** A folder that has changed this lately may change again and keep its time, so its listing is not kept. */
    private static final int COARSEST_FILE_TIME_SECONDS = 2;

    private record Listing(FileStamp stamp, Map<String, List<Path>> children) {}

    private final Map<Path, Listing> listings = new HashMap<>();

    /**
     * The files whose path is the given one but for letter case, in order.
     *
     * @param base a folder whose own path is not in doubt
     */
    List<Path> filesLike(Path sought, Path base) {
        Path known = sought.getParent();
        while (known != null && !base.startsWith(known) && known.getParent() != null) {
            known = known.getParent();
        }
        if (known == null) {
            return List.of();
        }
        List<Path> matches = List.of(known);
        for (Path name : known.relativize(sought)) {
            matches = matches.stream()
                    .flatMap(folder -> childrenOf(folder).getOrDefault(folded(name), List.of()).stream())
                    .toList();
        }
        return matches.stream().filter(Files::isRegularFile).sorted().toList();
    }

    private Map<String, List<Path>> childrenOf(Path folder) {
        try {
            FileStamp stamp = FileStamp.of(folder);
            Listing listing = listings.get(folder);
            if (listing == null || !listing.stamp().equals(stamp)) {
                try (Stream<Path> children = Files.list(folder)) {
                    listing =
                            new Listing(stamp, children.collect(Collectors.groupingBy(CaseInsensitiveFinder::folded)));
                }
                if (stamp.modified().toInstant().isBefore(Instant.now().minusSeconds(COARSEST_FILE_TIME_SECONDS))) {
                    listings.put(folder, listing);
                }
            }
            return listing.children();
        } catch (IOException | UncheckedIOException unlistable) {
            return Map.of();
        }
    }

    private static String folded(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    }
}
