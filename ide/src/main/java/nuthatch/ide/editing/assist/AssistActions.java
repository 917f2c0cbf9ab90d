package nuthatch.ide.editing.assist;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.scene.Node;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.callout.Callout;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.hover.Hover;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.vm.analysis.text.Position;

/** Asks from the keyboard for what otherwise comes with typing or pointing. */
public final class AssistActions {
    private AssistActions() {}

    public static void add(
            Actions actions,
            EditorTabs tabs,
            Consumer<Editor> complete,
            ParameterHints hints,
            Hover.Provider... providers) {
        actions.add(
                MainMenu.CODE,
                tabs.action("Complete", complete).shortcut("Ctrl+Space"),
                tabs.action("Show Parameters", hints::request).shortcut("Ctrl+Shift+Space"),
                tabs.action("Explain", editor -> explain(editor, List.of(providers)))
                        .shortcut("Shortcut+I"));
    }

    private static void explain(Editor editor, List<Hover.Provider> providers) {
        Position caret = editor.selection().caret();
        List<CompletableFuture<Optional<Node>>> answers = providers.stream()
                .map(provider -> provider.describe(editor.document(), caret))
                .toList();
        Tasks.forget(CompletableFuture.allOf(answers.toArray(CompletableFuture<?>[]::new))
                .thenRun(() -> {
                    List<Node> sections = answers.stream()
                            .flatMap(answer -> answer.join().stream())
                            .toList();
                    if (sections.isEmpty()) {
                        Callout.tell(
                                editor, Icon.HINT, "Nothing is known here. Put the caret on a name or an underline.");
                    } else if (caret.equals(editor.selection().caret())) {
                        Callout.tell(editor, sections);
                    }
                }));
    }
}
