package nuthatch.ide.editing.highlight;

import javafx.util.Subscription;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.language.SemanticsCache;

/** Colours a script, by its tokens at once and by the meaning of its names when typing pauses. Other text stays plain. */
public final class Highlighting implements EditorFeature {
    private final SemanticsCache semanticsCache;

    public Highlighting(SemanticsCache semanticsCache) {
        this.semanticsCache = semanticsCache;
    }

    @Override
    public Subscription install(Editor editor) {
        var entities = new SemanticLayer();
        entities.show(semanticsCache.of(editor.document()));
        editor.styling().add(new SyntaxLayer(editor.document()));
        editor.styling().add(entities);
        editor.onEdit(entities::move);
        return semanticsCache.subscribe((document, semantics) -> {
            if (document.equals(editor.document())) {
                entities.show(semantics);
                editor.styling().refresh();
            }
        });
    }
}
