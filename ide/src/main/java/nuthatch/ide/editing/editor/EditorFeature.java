package nuthatch.ide.editing.editor;

import javafx.util.Subscription;

/** Something that every editor does. It hooks itself into the editor's gutter, styles and events. */
@FunctionalInterface
public interface EditorFeature {
    /**
     * Adds the feature to an editor. Closing the editor ends the subscription, which must remove any listeners on
     * longer-lived objects.
     */
    Subscription install(Editor editor);
}
