package nuthatch.ide.editing.symbols;

import java.util.List;
import java.util.function.Function;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.language.LanguageConversions;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.pick.Pick;
import nuthatch.ide.shell.pick.QuickPick;
import nuthatch.vm.analysis.editor.DocumentSymbol;
import nuthatch.vm.analysis.editor.SourceRange;

/** Goes to a symbol by its name, in the active script or in any. */
public final class SymbolPicks {
    private final Workspace workspace;
    private final LanguageSupport language;
    private final QuickPick picks;

    public SymbolPicks(Workspace workspace, LanguageSupport language, QuickPick picks) {
        this.workspace = workspace;
        this.language = language;
        this.picks = picks;
    }

    public void addActions(Actions actions, EditorTabs tabs) {
        actions.add(
                MainMenu.GO,
                tabs.scriptAction("Go to Symbol in File…", this::inFile).shortcut("Shortcut+F12"),
                new Action("Go to Symbol in Project…", this::inProject).shortcut("Shortcut+T"));
    }

    private void inFile(Editor editor) {
        picks.choose(
                "Type the name of a symbol in this file",
                language.ask(
                        editor.document(),
                        (analysis, snapshot) -> rows(
                                analysis.documentSymbols(snapshot),
                                place -> "line " + (place.start().line() + 1))));
    }

    private void inProject() {
        picks.choose(
                "Type the name of a symbol in the project",
                language.askProject(analysis -> rows(analysis.workspaceSymbols(), SourceRange::toString)));
    }

    private List<Pick> rows(List<DocumentSymbol> symbols, Function<SourceRange, String> where) {
        return symbols.stream()
                .map(symbol -> new Pick(
                        LanguageConversions.icon(symbol.kind()),
                        symbol.name(),
                        symbol.parent() == null ? "" : symbol.parent().name(),
                        where.apply(symbol.place()),
                        () -> workspace.show(LanguageConversions.location(symbol.place()))))
                .toList();
    }
}
