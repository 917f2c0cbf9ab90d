package nuthatch.ide.highlight;

import javafx.util.Subscription;
import nuthatch.ide.editor.Editor;
import nuthatch.ide.editor.EditorFeature;

/** Colours a script. Other text stays plain. */
public final class Highlighting implements EditorFeature {
    @Override
    public Subscription install(Editor editor) {
        editor.styling().add(new SyntaxLayer(editor.document()));
        return editor.document()
                .originProperty()
                .subscribe((before, now) -> editor.styling().refresh());
    }
}
