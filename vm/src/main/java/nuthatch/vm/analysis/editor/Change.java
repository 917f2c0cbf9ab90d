package nuthatch.vm.analysis.editor;

import nuthatch.vm.syntax.ByteStrings;

/** A text to put in a place. Its lines end in line feeds, whatever those of the draft do. */
public record Change(Place place, String replacement) {
    static Change of(Draft draft, int start, int end, String code) {
        return new Change(new Place(draft, start, end), ByteStrings.toText(code));
    }
}
