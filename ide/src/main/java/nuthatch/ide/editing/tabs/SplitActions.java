package nuthatch.ide.editing.tabs;

import nuthatch.ide.model.workspace.EditorGroups;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;
import org.fxmisc.richtext.CodeArea;

/** The commands for two editors side by side. */
public final class SplitActions {
    private final Workspace workspace;
    private final EditorGroups groups;
    private final EditorTabs tabs;

    public SplitActions(Workspace workspace, EditorTabs tabs) {
        this.workspace = workspace;
        this.tabs = tabs;
        groups = workspace.groups();
    }

    public void addActions(Actions actions) {
        actions.add(
                MainMenu.VIEW,
                action("Split Editor", this::split).shortcut("Shortcut+Back Slash"),
                action("Move Tab to Other Side", groups::moveToOther).shortcut("Shortcut+Shift+2"),
                action("Join Editors", groups::join).enabledWhen(groups.splitProperty()));
        actions.add(MainMenu.GO, action("Second Editor", this::goToSecond).shortcut("Shortcut+2"));
    }

    /** A new editor starts out scrolled like the one that it is split from. */
    private void split() {
        CodeArea from = tabs.activeEditor().orElseThrow().area();
        int top = from.firstVisibleParToAllParIndex();
        groups.split();
        CodeArea to = tabs.activeEditor().orElseThrow().area();
        if (to.getHeight() == 0) {
            to.showParagraphAtTop(Math.max(0, Math.min(top, to.getParagraphs().size() - 1)));
        }
    }

    private void goToSecond() {
        if (groups.splitProperty().getValue()) {
            groups.all().get(1).front().ifPresent(groups::activate);
        } else {
            split();
        }
    }

    private Action action(String title, Runnable effect) {
        return new Action(title, () -> {
                    effect.run();
                    tabs.focusEditor();
                })
                .enabledWhen(workspace.hasActiveProperty());
    }
}
