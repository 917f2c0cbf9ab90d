package nuthatch.ide.editing.complete;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import javafx.util.Subscription;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.model.task.Tasks;

/** Offers completions as one types, and when asked. Install it before any feature that takes Enter, Tab or Escape. */
public final class Completion implements EditorFeature {
    private final Completer completer;
    private final Tasks tasks;
    private final Map<Editor, CompletionPopup> popups = new HashMap<>();

    public Completion(Completer completer, Tasks tasks) {
        this.completer = completer;
        this.tasks = tasks;
    }

    @Override
    public Subscription install(Editor editor) {
        var popup = new CompletionPopup(editor, completer, tasks);
        popups.put(editor, popup);
        return () -> {
            popups.remove(editor);
            popup.dispose();
        };
    }

    /** Opens the popup in an editor, if anything fits at its caret. */
    public void request(Editor editor) {
        requireNonNull(popups.get(editor)).request();
    }
}
