package nuthatch.ide.symbols;

import java.util.List;
import java.util.function.Function;
import nuthatch.ide.action.Action;
import nuthatch.ide.action.Actions;
import nuthatch.ide.action.Topic;
import nuthatch.ide.editor.Editor;
import nuthatch.ide.insight.Insight;
import nuthatch.ide.insight.Terms;
import nuthatch.ide.pick.Pick;
import nuthatch.ide.pick.QuickPick;
import nuthatch.ide.tabs.EditorTabs;
import nuthatch.ide.workspace.Workspace;
import nuthatch.vm.analysis.editor.Heading;
import nuthatch.vm.analysis.editor.Place;

/** Goes to a heading by its name, in the active script or in any. */
public final class SymbolPicks {
    private final Workspace workspace;
    private final Insight insight;
    private final QuickPick picks;

    public SymbolPicks(Workspace workspace, Insight insight, QuickPick picks) {
        this.workspace = workspace;
        this.insight = insight;
        this.picks = picks;
    }

    public void addActions(Actions actions, EditorTabs tabs) {
        actions.add(
                Topic.GO,
                tabs.scriptAction("Go to Symbol in File…", this::inFile).shortcut("Shortcut+F12"),
                new Action("Go to Symbol in Project…", this::inProject).shortcut("Shortcut+T"));
    }

    private void inFile(Editor editor) {
        picks.choose(
                "Type the name of a symbol in this file",
                insight.ask(
                        editor.document(),
                        (inquiry, draft) -> rows(
                                inquiry.outline(draft),
                                place -> "line " + (place.start().line() + 1))));
    }

    private void inProject() {
        picks.choose(
                "Type the name of a symbol in the project",
                insight.askProject(inquiry -> rows(inquiry.symbols(), Place::toString)));
    }

    private List<Pick> rows(List<Heading> headings, Function<Place, String> where) {
        return headings.stream()
                .map(heading -> new Pick(
                        Terms.icon(heading.role()),
                        heading.name(),
                        heading.parent() == null ? "" : heading.parent().name(),
                        where.apply(heading.place()),
                        () -> workspace.show(Terms.location(heading.place()))))
                .toList();
    }
}
