package nuthatch.ide.editing.search;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Viewpoint;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.layout.Lazy;

/** The commands that find and replace in the active editor, and the place of their form. As a feature, it marks the matches. */
public final class FindBar implements EditorFeature {
    private final Workspace workspace;
    private final Map<Viewpoint, Editor> editors = new HashMap<>();
    private final StackPane place = new StackPane();
    private final Lazy<FindForm> form;
    private final Action next;
    private final Action previous;

    public FindBar(Workspace workspace, Tasks tasks) {
        this.workspace = workspace;
        form = new Lazy<>(() -> makeForm(tasks));
        next = action("Find Next", () -> form.get().step(1)).icon(Icon.DOWN).shortcut("F3");
        previous =
                action("Find Previous", () -> form.get().step(-1)).icon(Icon.UP).shortcut("Shift+F3");
    }

    @Override
    public Subscription install(Editor editor) {
        Document document = editor.document();
        editors.put(editor.viewpoint(), editor);
        editor.styling()
                .add(line ->
                        form.ifMade().map(made -> made.marks(document, line)).orElse(List.of()));
        editor.area().addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                form.ifMade().filter(FindForm::isOpen).ifPresent(FindForm::close);
            }
        });
        return editor.caretProperty()
                .subscribe(
                        (before, now) -> form.ifMade().filter(FindForm::isOpen).ifPresent(FindForm::showCount))
                .and(() -> editors.remove(editor.viewpoint()));
    }

    public Node view() {
        return place;
    }

    public void addActions(Actions actions) {
        actions.add(
                MainMenu.EDIT,
                action("Find…", () -> form.get().open(false)).icon(Icon.SEARCH).shortcut("Shortcut+F"),
                action("Replace…", () -> form.get().open(true)).shortcut("Shortcut+H"),
                next,
                previous);
    }

    private FindForm makeForm(Tasks tasks) {
        var made = new FindForm(workspace, tasks, editors, previous, next);
        place.getChildren().add(made.view);
        return made;
    }

    private Action action(String title, Runnable effect) {
        return new Action(title, effect).enabledWhen(workspace.hasActiveProperty());
    }
}
