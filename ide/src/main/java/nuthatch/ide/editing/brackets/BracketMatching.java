package nuthatch.ide.editing.brackets;

import java.util.ArrayList;
import java.util.List;
import javafx.util.Subscription;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.editor.Styling;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.vm.analysis.text.Brackets;
import nuthatch.vm.analysis.text.Position;

/** Outlines the bracket at the caret, and its partner. */
public final class BracketMatching implements EditorFeature {
    @Override
    public Subscription install(Editor editor) {
        Document document = editor.document();
        var marked = new ArrayList<Position>();
        Runnable update = () -> {
            var brackets = new Brackets(document);
            List<Position> pair = brackets.beside(editor.selection().caret())
                    .flatMap(near ->
                            brackets.partner(near, Brackets.NEARBY_LINES).map(far -> List.of(near, far)))
                    .orElse(List.of());
            if (!pair.equals(marked)) {
                marked.clear();
                marked.addAll(pair);
                editor.styling().refresh();
            }
        };
        editor.onEdit(edit -> update.run());
        editor.styling()
                .add(line -> marked.stream()
                        .filter(bracket -> bracket.line() == line)
                        .map(bracket -> new Styling.Span(bracket.column(), bracket.column() + 1, "matched-bracket"))
                        .toList());
        return editor.caretProperty().subscribe((before, now) -> update.run());
    }

    public static void addActions(Actions actions, EditorTabs tabs) {
        actions.add(
                MainMenu.GO,
                tabs.action("Go to Matching Bracket", BracketMatching::jump).shortcut("Shortcut+Shift+Back Slash"));
    }

    private static void jump(Editor editor) {
        var brackets = new Brackets(editor.document());
        brackets.beside(editor.selection().caret())
                .flatMap(near -> brackets.partner(near, Integer.MAX_VALUE))
                .ifPresent(editor::reveal);
    }
}
