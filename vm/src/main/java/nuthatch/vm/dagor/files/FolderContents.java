package nuthatch.vm.dagor.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nuthatch.vm.dagor.binding.GamePaths;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.stdlib.EffectResult;
import nuthatch.vm.syntax.ByteStrings;
import org.jspecify.annotations.Nullable;

/** What lies in a folder, in each place that its name can mean. Within a place, the items are sorted by name. */
record FolderContents(List<Item> items) implements EffectResult.Bulky {
    private static final int ITEM_BYTES = 120;

    /**
     * A file or a folder. A link counts as a file, so that no scan goes in circles.
     *
     * @param info null for a link to nothing
     */
    record Item(String name, boolean isFolder, @Nullable FileInfo info) {}

    /** The items whose names pass a test. Call it only inside an effect. */
    static FolderContents of(Host host, String folder, Predicate<String> wanted) {
        return new FolderContents(GamePaths.candidates(host, folder).stream()
                .flatMap(place -> itemsIn(place, wanted).stream())
                .toList());
    }

    private static List<Item> itemsIn(Path folder, Predicate<String> wanted) {
        try (Stream<Path> paths = Files.isDirectory(folder) ? Files.list(folder) : Stream.of()) {
            return paths.filter(path -> wanted.test(nameOf(path)))
                    .map(path -> new Item(
                            nameOf(path), Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS), FileInfo.of(path)))
                    .sorted(Comparator.comparing(Item::name))
                    .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    private static String nameOf(Path path) {
        return ByteStrings.fromText(String.valueOf(path.getFileName()));
    }

    @Override
    public long bytes() {
        return items.stream().mapToLong(item -> ITEM_BYTES + item.name.length()).sum();
    }
}
