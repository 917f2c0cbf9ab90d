package nuthatch.ide.editing.language;

import javafx.scene.control.Label;
import nuthatch.icons.Icon;

/** Shows in the status bar how far the index has got, and takes no room while it is idle. */
public final class IndexIndicator extends Label {
    public IndexIndicator(LanguageSupport language) {
        setId("indexing");
        setGraphic(Icon.REFRESH.node(14));
        setMinWidth(USE_PREF_SIZE);
        textProperty().bind(language.progress());
        visibleProperty().bind(textProperty().isNotEmpty());
        managedProperty().bind(visibleProperty());
    }
}
