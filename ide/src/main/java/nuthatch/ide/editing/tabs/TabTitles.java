package nuthatch.ide.editing.tabs;

import java.util.List;
import nuthatch.ide.model.document.Origin;

/** Names tabs so that no two look alike. */
final class TabTitles {
    private TabTitles() {}

    /** A file's name and, if another open text has that name too, the nearest folder that tells them apart. */
    static String of(Origin origin, List<Origin> open) {
        if (!(origin instanceof Origin.OnDisk file)) {
            return origin.name();
        }
        List<Origin> rivals = open.stream()
                .filter(other -> !other.equals(origin) && other.name().equals(origin.name()))
                .toList();
        String title = origin.name();
        for (int up = 1; !rivals.isEmpty() && up < file.path().getNameCount(); up++) {
            int level = up;
            title = origin.name() + " · " + folder(file, level);
            rivals = rivals.stream()
                    .filter(rival -> rival instanceof Origin.OnDisk other
                            && folder(other, level).equals(folder(file, level)))
                    .toList();
        }
        return title;
    }

    private static String folder(Origin.OnDisk file, int levelsUp) {
        int index = file.path().getNameCount() - 1 - levelsUp;
        return index < 0 ? "" : file.path().getName(index).toString();
    }
}
