package nuthatch.ide;

import java.util.List;
import java.util.function.Consumer;
import javafx.util.Subscription;
import nuthatch.icons.Icon;
import nuthatch.ide.action.Action;
import nuthatch.ide.action.Actions;
import nuthatch.ide.action.Topic;
import nuthatch.ide.assist.AssistActions;
import nuthatch.ide.assist.NameHover;
import nuthatch.ide.assist.ParameterHints;
import nuthatch.ide.assist.QuirrelCompleter;
import nuthatch.ide.complete.Completion;
import nuthatch.ide.editor.Editor;
import nuthatch.ide.editor.EditorFeature;
import nuthatch.ide.hover.Hover;
import nuthatch.ide.language.LanguageSupport;
import nuthatch.ide.language.SemanticsCache;
import nuthatch.ide.layout.Panel;
import nuthatch.ide.layout.WindowLayout;
import nuthatch.ide.notice.Notices;
import nuthatch.ide.notice.ProgressNotices;
import nuthatch.ide.pick.QuickPick;
import nuthatch.ide.problems.Problems;
import nuthatch.ide.refactor.QuickFixes;
import nuthatch.ide.refactor.Renaming;
import nuthatch.ide.refactor.Rewriter;
import nuthatch.ide.symbols.Definitions;
import nuthatch.ide.symbols.OutlinePane;
import nuthatch.ide.symbols.SymbolPicks;
import nuthatch.ide.symbols.UsagesPane;
import nuthatch.ide.tabs.EditorTabs;
import nuthatch.ide.task.Tasks;
import nuthatch.ide.workspace.Workspace;

/** Makes and joins the parts of the window that understand Quirrel, for the {@link Workbench}. */
final class CodingParts implements EditorFeature {
    final SemanticsCache semanticsCache;
    final QuickFixes fixes;
    final NameHover names;

    private final Workspace workspace;
    private final LanguageSupport language;
    private final QuickPick picks;
    private final Completion completion;
    private final ParameterHints hints;
    private final Definitions definitions;
    private final Renaming renaming;

    CodingParts(
            Workspace workspace,
            Tasks tasks,
            LanguageSupport language,
            Problems problems,
            QuickPick picks,
            Notices notices) {
        this.workspace = workspace;
        this.language = language;
        this.picks = picks;
        Consumer<String> complain = trouble -> notices.show(Icon.WARNING, trouble);
        var progress = new ProgressNotices(notices, tasks);
        var rewriter = new Rewriter(workspace, tasks, complain, progress::follow);
        semanticsCache = new SemanticsCache(workspace, tasks, language);
        fixes = new QuickFixes(workspace, language, problems, tasks, rewriter, complain);
        names = new NameHover(language);
        completion = new Completion(new QuirrelCompleter(language, tasks), tasks);
        hints = new ParameterHints(language);
        definitions = new Definitions(workspace, language);
        renaming = new Renaming(language, tasks, picks, rewriter, progress, complain);
    }

    @Override
    public Subscription install(Editor editor) {
        return Subscription.combine(completion.install(editor), hints.install(editor), definitions.install(editor));
    }

    /** Adds the panes and the commands, and returns those that belong in an editor's context menu. */
    List<Action> addTo(WindowLayout frame, Actions actions, EditorTabs tabs, Hover.Provider problems) {
        frame.sidebar()
                .panels()
                .add(new Panel(
                        "Outline", frame.later(() -> new OutlinePane(workspace, semanticsCache).view()), List.of()));
        Action definition = definitions.action(tabs);
        Action usages = new UsagesPane(workspace, language).install(frame.dock(), tabs);
        Action rename = renaming.action(tabs);
        Action fix = fixes.action(tabs, picks);
        actions.add(Topic.GO, definition, usages);
        new SymbolPicks(workspace, language, picks).addActions(actions, tabs);
        AssistActions.add(actions, tabs, completion::request, hints, problems, names);
        actions.add(Topic.CODE, rename, fix);
        return List.of(definition, usages, rename, fix);
    }
}
