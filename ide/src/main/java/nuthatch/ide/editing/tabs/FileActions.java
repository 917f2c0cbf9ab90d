package nuthatch.ide.editing.tabs;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import nuthatch.icons.Icon;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;
import nuthatch.ide.model.document.Viewpoint;
import nuthatch.ide.model.text.Encoding;
import nuthatch.ide.model.workspace.Workspace;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.action.Actions;
import nuthatch.ide.shell.action.MainMenu;

/** The File menu. Other parts offer some of its actions too. */
public final class FileActions {
    public final Action newFile;
    public final Action openFile;
    public final Action openFolder;
    private final Workspace workspace;

    public FileActions(Workspace workspace) {
        this.workspace = workspace;
        newFile = new Action("New File", () -> workspace.create("untitled", ""))
                .icon(Icon.NEW_FILE)
                .shortcut("Shortcut+N")
                .onToolbar();
        openFile =
                new Action("Open File…", workspace::chooseFiles).icon(Icon.FILE).shortcut("Shortcut+O");
        openFolder = new Action("Open Folder…", workspace::chooseFolder)
                .icon(Icon.OPEN_FOLDER)
                .shortcut("Shortcut+Shift+O")
                .onToolbar();
    }

    public void addActions(Actions actions, Action openRecent, Action setUp, Action[] ofTree, Runnable quit) {
        ObservableValue<Boolean> onDisk = workspace
                .activeProperty()
                .flatMap(Document::originProperty)
                .map(Origin.OnDisk.class::isInstance)
                .orElse(false);
        actions.add(MainMenu.FILE, newFile, openFile, openFolder, openRecent, setUp);
        actions.add(
                MainMenu.FILE,
                onActive("Save", workspace::save)
                        .icon(Icon.SAVE)
                        .shortcut("Shortcut+S")
                        .onToolbar(),
                onActive("Save As…", workspace::saveAs).shortcut("Shortcut+Shift+S"),
                onActive("Save All", active -> workspace.saveAll()));
        actions.add(
                MainMenu.FILE,
                onActive("Reload from Disk", workspace.reloading()::reload).enabledWhen(onDisk),
                onActive("Reopen in Encoding…", workspace.reloading()::reopenInEncoding)
                        .enabledWhen(onDisk),
                onActive("Save as UTF-8", workspace::saveAsUtf8)
                        .enabledWhen(workspace
                                .activeProperty()
                                .flatMap(Document::encodingProperty)
                                .map(encoding -> !encoding.equals(Encoding.USUAL))
                                .orElse(false)));
        actions.add(MainMenu.FILE, ofTree);
        actions.add(
                MainMenu.FILE,
                onTab("Close Tab", workspace::closeTab).shortcut("Shortcut+W", "Ctrl+F4"),
                onTab(
                        "Close Other Tabs",
                        active -> workspace.groups().current().tabs().stream()
                                .filter(other -> !other.equals(active))
                                .forEach(workspace::closeTab)),
                new Action("Quit", quit).shortcut("Shortcut+Q"));
        actions.add(
                MainMenu.VIEW,
                onTab("Next Tab", active -> step(active, 1)).shortcut("Ctrl+Tab", "Ctrl+Page Down"),
                onTab("Previous Tab", active -> step(active, -1)).shortcut("Ctrl+Shift+Tab", "Ctrl+Page Up"));
    }

    private void step(Viewpoint from, int distance) {
        List<Viewpoint> tabs = workspace.groups().current().tabs();
        workspace.activate(tabs.get(Math.floorMod(tabs.indexOf(from) + distance, tabs.size()))
                .document());
    }

    private Action onTab(String title, Consumer<Viewpoint> effect) {
        return onActive(title, active -> effect.accept(active.viewpoint()));
    }

    private Action onActive(String title, Consumer<Document> effect) {
        return new Action(title, () -> workspace.active().ifPresent(effect)).enabledWhen(workspace.hasActiveProperty());
    }
}
