package nuthatch.ide.editing.language;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import nuthatch.icons.Icon;
import nuthatch.ide.model.document.Location;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.shell.layout.Phrases;
import nuthatch.vm.analysis.editor.ScriptSnapshot;
import nuthatch.vm.analysis.editor.SourceRange;
import nuthatch.vm.analysis.editor.SymbolKind;

/** Converts the analysis's files, ranges and kinds of symbol into the window's locations, icons and words. */
public final class LanguageConversions {
    private LanguageConversions() {}

    public static Origin origin(ScriptSnapshot snapshot) {
        Path file = snapshot.file();
        return file == null ? new Origin.Untitled(snapshot.name()) : new Origin.OnDisk(file);
    }

    public static Location location(SourceRange place) {
        return new Location(origin(place.snapshot()), place.start());
    }

    public static Icon icon(SymbolKind kind) {
        return switch (kind) {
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
    public static String count(List<SourceRange> places, String noun) {
        int files = places.stream()
                .map(SourceRange::snapshot)
                .collect(Collectors.toSet())
                .size();
        return Phrases.count(places.size(), noun) + " in " + Phrases.count(files, "file");
    }
}
