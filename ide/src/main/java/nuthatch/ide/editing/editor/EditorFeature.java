package nuthatch.ide.editing.editor;

import javafx.util.Subscription;

/** Something that every editor does. It hooks itself into the editor's gutter, styles and events. */
@FunctionalInterface
public interface EditorFeature {
    /** Returns what lets go of anything that outlives the editor. */
    Subscription install(Editor editor);
}
