package nuthatch.vm.analysis.editor;

import java.util.List;
import nuthatch.vm.syntax.ByteStrings;

/** A text to put in a place. Its lines end in line feeds, whatever those of the draft do. */
public record Change(Place place, String replacement) {
    /** The bytes of a draft, one in each char, once some changes to it are made. They are in the order of the text. */
    public static String codeAfter(List<Change> changes) {
        var code = new StringBuilder(changes.get(0).place.draft().code());
        for (int index = changes.size() - 1; index >= 0; index--) {
            Change change = changes.get(index);
            change.place.replaceIn(code, ByteStrings.fromText(change.replacement));
        }
        return code.toString();
    }

    static Change of(Draft draft, int start, int end, String code) {
        return new Change(new Place(draft, start, end), ByteStrings.toText(code));
    }
}
