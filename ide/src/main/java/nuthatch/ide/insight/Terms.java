package nuthatch.ide.insight;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import nuthatch.icons.Icon;
import nuthatch.ide.document.Location;
import nuthatch.ide.document.Origin;
import nuthatch.ide.layout.Words;
import nuthatch.vm.analysis.editor.Draft;
import nuthatch.vm.analysis.editor.Place;
import nuthatch.vm.analysis.editor.Role;

/** Turns the VM's terms into the window's, and back. */
public final class Terms {
    private Terms() {}

    public static Origin origin(Draft draft) {
        Path file = draft.file();
        return file == null ? new Origin.Untitled(draft.name()) : new Origin.OnDisk(file);
    }

    public static Location location(Place place) {
        return new Location(origin(place.draft()), place.start());
    }

    public static Icon icon(Role role) {
        return switch (role) {
            case VARIABLE -> Icon.VARIABLE;
            case FUNCTION -> Icon.FUNCTION;
            case CLASS -> Icon.CLASS;
            case CONSTANT, ENUM -> Icon.CONSTANT;
            case SLOT -> Icon.SLOT;
            case MODULE -> Icon.SCRIPT;
            case FOLDER -> Icon.FOLDER;
            case KEYWORD -> Icon.KEYWORD;
        };
    }

    /** As in {@code 3 places in 1 file}. */
    public static String count(List<Place> places, String noun) {
        int files =
                places.stream().map(Place::draft).collect(Collectors.toSet()).size();
        return Words.count(places.size(), noun) + " in " + Words.count(files, "file");
    }
}
