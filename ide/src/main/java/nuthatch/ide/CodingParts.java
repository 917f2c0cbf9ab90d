package nuthatch.ide;

import java.util.List;
import java.util.function.Consumer;
import javafx.util.Subscription;
import nuthatch.icons.Icon;
import nuthatch.ide.editing.assist.AssistActions;
import nuthatch.ide.editing.assist.NameHover;
import nuthatch.ide.editing.assist.ParameterHints;
import nuthatch.ide.editing.assist.QuirrelCompleter;
import nuthatch.ide.editing.complete.Completion;
import nuthatch.ide.editing.editor.Editor;
import nuthatch.ide.editing.editor.EditorFeature;
import nuthatch.ide.editing.format.Formatting;
import nuthatch.ide.editing.hover.Hover;
import nuthatch.ide.editing.language.LanguageSupport;
import nuthatch.ide.editing.language.SemanticsCache;
import nuthatch.ide.editing.problems.Problems;
import nuthatch.ide.editing.refactor.QuickFixes;
import nuthatch.ide.editing.refactor.Renaming;
import nuthatch.ide.editing.refactor.Rewriter;
import nuthatch.ide.editing.symbols.Definitions;
import nuthatch.ide.editing.symbols.OutlinePane;
import nuthatch.ide.editing.symbols.SymbolPicks;
import nuthatch.ide.editing.symbols.UsagesPane;
import nuthatch.ide.editing.tabs.EditorTabs;
import nuthatch.ide.model.rewrite.Journal;
import nuthatch.ide.model.state.Store;
import nuthatch.ide.model.task.Tasks;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import nuthatch.ide.shell.layout.Panel;
import nuthatch.ide.shell.layout.WindowLayout;
import nuthatch.ide.shell.notice.Notices;
import nuthatch.ide.shell.notice.ProgressNotices;
import nuthatch.ide.shell.pick.QuickPick;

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
    private final Formatting formatting;

    CodingParts(
            Workspace workspace,
            Journal journal,
            Store settings,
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
        var rewriter = new Rewriter(workspace, journal, tasks, complain, progress::follow);
        semanticsCache = new SemanticsCache(workspace, tasks, language);
        fixes = new QuickFixes(workspace, language, problems, tasks, rewriter, complain);
        names = new NameHover(language);
        completion = new Completion(new QuirrelCompleter(language, tasks), tasks);
        hints = new ParameterHints(language);
        definitions = new Definitions(workspace, language);
        renaming = new Renaming(language, tasks, picks, rewriter, progress, complain);
        formatting = new Formatting(tasks, settings, complain);
        workspace.prepareSaves(formatting::beforeSaving);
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
        actions.add(MainMenu.GO, definition, usages);
        new SymbolPicks(workspace, language, picks).addActions(actions, tabs);
        AssistActions.add(actions, tabs, completion::request, hints, problems, names);
        actions.add(MainMenu.CODE, rename, fix);
        Action format = formatting.formatAction(tabs);
        actions.add(MainMenu.CODE, format, formatting.onSaveAction());
        return List.of(definition, usages, rename, fix, format);
    }
}
