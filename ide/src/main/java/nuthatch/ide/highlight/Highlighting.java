package nuthatch.ide.highlight;

import javafx.util.Subscription;
import nuthatch.ide.editor.Editor;
import nuthatch.ide.editor.EditorFeature;
import nuthatch.ide.insight.Surveys;

/** Colours a script, by its tokens at once and by the meaning of its names when typing pauses. Other text stays plain. */
public final class Highlighting implements EditorFeature {
    private final Surveys surveys;

    public Highlighting(Surveys surveys) {
        this.surveys = surveys;
    }

    @Override
    public Subscription install(Editor editor) {
        var meanings = new MeaningLayer();
        meanings.show(surveys.of(editor.document()));
        editor.styling().add(new SyntaxLayer(editor.document()));
        editor.styling().add(meanings);
        editor.onEdit(meanings::move);
        return surveys.subscribe((document, survey) -> {
            if (document.equals(editor.document())) {
                meanings.show(survey);
                editor.styling().refresh();
            }
        });
    }
}
