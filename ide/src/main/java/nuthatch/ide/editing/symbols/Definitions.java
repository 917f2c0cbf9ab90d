package nuthatch.ide.editing.symbols;

import java.util.List;
import java.util.Optional;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.util.Subscription;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.callout.Callout;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.language.LanguageConversions;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.layout.Focus;
import nuthatch.vm.analysis.editor.Description;
import nuthatch.vm.analysis.editor.SourceRange;
import nuthatch.vm.analysis.text.Position;

/** Goes to the definition of the name at the caret, or of one that is clicked with the shortcut key. */
public final class Definitions implements EditorFeature {
    private final Workspace workspace;
    private final LanguageSupport language;

    public Definitions(Workspace workspace, LanguageSupport language) {
        this.workspace = workspace;
        this.language = language;
    }

    @Override
    public Subscription install(Editor editor) {
        editor.area().addEventHandler(MouseEvent.MOUSE_CLICKED, event -> {
            boolean plain = event.getButton() == MouseButton.PRIMARY && event.isStillSincePress();
            if (plain && event.isShortcutDown() && editor.document().origin().isScript()) {
                goFrom(editor);
            }
        });
        return Subscription.EMPTY;
    }

    public Action action(EditorTabs tabs) {
        return tabs.scriptAction("Go to Definition", this::goFrom).shortcut("F12");
    }

    private void goFrom(Editor editor) {
        editor.area().requestFocus();
        Position caret = editor.selection().caret();
        Position point = caret;
        record Answer(Optional<SourceRange> definition, List<Description> otherwise) {}
        Tasks.forget(language.ask(
                        editor.document(),
                        (analysis, snapshot) ->
                                new Answer(analysis.definition(snapshot, point), analysis.hover(snapshot, point)))
                .thenAccept(answer -> {
                    if (!workspace.active().equals(Optional.of(editor.document()))
                            || !Focus.isIn(editor.area())
                            || !caret.equals(editor.selection().caret())) {
                        return;
                    }
                    answer.definition()
                            .ifPresentOrElse(
                                    place -> workspace.show(LanguageConversions.location(place)),
                                    () -> Callout.tell(
                                            editor,
                                            Icon.HINT,
                                            answer.otherwise().isEmpty()
                                                    ? "No definition is known for this. Find and Replace in Project looks for its text."
                                                    : answer.otherwise().get(0).declaration()
                                                            + " is built in, so no script defines it."));
                }));
    }
}
