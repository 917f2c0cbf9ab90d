package nuthatch.vm.analysis.editor;

import java.util.List;
import nuthatch.vm.syntax.ByteStrings;

/** A text that replaces a range. Its lines end in line feeds, whatever those of the script end in. */
public record TextEdit(SourceRange place, String replacement) {
    /** The bytes of a snapshot, one in each char, once some changes to it are made. They are in the order of the text. */
    public static String codeAfter(List<TextEdit> changes) {
        var code = new StringBuilder(changes.get(0).place.snapshot().code());
        for (int index = changes.size() - 1; index >= 0; index--) {
            TextEdit change = changes.get(index);
            change.place.replaceIn(code, ByteStrings.fromText(change.replacement));
        }
        return code.toString();
    }

    static TextEdit of(ScriptSnapshot snapshot, int start, int end, String code) {
        return new TextEdit(new SourceRange(snapshot, start, end), ByteStrings.toText(code));
    }
}
