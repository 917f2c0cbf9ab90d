package nuthatch.ide.model.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Viewpoint;
import org.jspecify.annotations.Nullable;

/**
 * The one or two groups of tabs, side by side. Every open document has a tab in either or in both. The user works in the
 * <em>current</em> group, and the tab in front of that is the active one. Of two groups, one that loses its last tab goes.
 */
public final class EditorGroups {
    private final List<EditorGroup> groups = new ArrayList<>(List.of(new EditorGroup()));
    private final List<Runnable> listeners = new ArrayList<>();
    private final ReadOnlyObjectWrapper<@Nullable Viewpoint> activeTab = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable Document> activeDocument = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyBooleanWrapper split = new ReadOnlyBooleanWrapper();
    private EditorGroup current = groups.get(0);

    EditorGroups() {}

    /** From left to right. */
    public List<EditorGroup> all() {
        return List.copyOf(groups);
    }

    public EditorGroup current() {
        return current;
    }

    /** Holds null when nothing is open. */
    public ObservableValue<@Nullable Viewpoint> activeTabProperty() {
        return activeTab.getReadOnlyProperty();
    }

    public ObservableValue<Boolean> splitProperty() {
        return split.getReadOnlyProperty();
    }

    /** Calls a listener after each change, and before anything hears of a new active tab. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Makes a tab the active one. */
    public void activate(Viewpoint tab) {
        groupOf(tab).ifPresent(group -> {
            current = group;
            group.show(tab.document(), () -> tab);
            changed();
        });
    }

    /** Shows the active document in the other group too, which is made if need be, and goes there. */
    public void split() {
        current.front().ifPresent(tab -> {
            showInOther(tab.document(), tab::copy);
            changed();
        });
    }

    /** Takes the active tab to the other group, which is made if need be. */
    public void moveToOther() {
        current.front().ifPresent(tab -> {
            current.remove(tab);
            showInOther(tab.document(), () -> tab);
            settleLead(tab.document());
            changed();
        });
    }

    /** Leaves one group, with a tab for each document, and the same tab active. */
    public void join() {
        EditorGroup left = groups.get(0);
        Optional<Viewpoint> active = current.front();
        for (EditorGroup right : all().subList(1, groups.size())) {
            for (Viewpoint tab : right.tabs()) {
                right.remove(tab);
                if (active.equals(Optional.of(tab))) {
                    left.tabOf(tab.document()).ifPresent(left::remove);
                }
                if (left.tabOf(tab.document()).isEmpty()) {
                    left.add(tab);
                }
                settleLead(tab.document());
            }
        }
        active.ifPresent(tab -> left.show(tab.document(), () -> tab));
        changed();
    }

    /**
     * Makes a second group of some tabs, as an earlier run left it. Any that the first group has are taken from that.
     * There must be only one group, and it stays the current one.
     */
    public void restoreSecond(List<Viewpoint> tabs, Viewpoint front) {
        var second = new EditorGroup();
        tabs.forEach(current::remove);
        tabs.forEach(second::add);
        second.show(front.document(), () -> front);
        groups.add(second);
        changed();
    }

    ReadOnlyObjectProperty<@Nullable Document> activeDocumentProperty() {
        return activeDocument.getReadOnlyProperty();
    }

    /** Adds tabs to the current group, behind the active one. */
    void add(List<Document> opened) {
        opened.forEach(document -> current.add(document.viewpoint()));
        changed();
    }

    /** Shows a document in the current group, unless that has no tab for it and it is in sight in the other. */
    void bringToFront(Document document) {
        if (tabsOf(document).isEmpty()) {
            return;
        }
        if (current.tabOf(document).isEmpty()) {
            current = groups.stream()
                    .filter(group -> group.front().map(Viewpoint::document).equals(Optional.of(document)))
                    .findFirst()
                    .orElse(current);
        }
        current.show(document, document.viewpoint()::copy);
        changed();
    }

    List<Viewpoint> tabsOf(Document document) {
        return groups.stream().flatMap(group -> group.tabOf(document).stream()).toList();
    }

    void remove(List<Viewpoint> tabs) {
        for (Viewpoint tab : tabs) {
            groups.forEach(group -> group.remove(tab));
        }
        tabs.forEach(tab -> settleLead(tab.document()));
        changed();
    }

    private Optional<EditorGroup> groupOf(Viewpoint tab) {
        return groups.stream().filter(group -> group.tabs().contains(tab)).findFirst();
    }

    private void showInOther(Document document, Supplier<Viewpoint> newTab) {
        if (groups.size() == 1) {
            groups.add(new EditorGroup());
        }
        current = groups.get(1 - groups.indexOf(current));
        current.show(document, newTab);
    }

    /** A document's caret must not be that of a tab that has gone. */
    private void settleLead(Document document) {
        List<Viewpoint> tabs = tabsOf(document);
        if (!tabs.isEmpty() && !tabs.contains(document.viewpoint())) {
            tabs.get(0).lead();
        }
    }

    private void changed() {
        for (EditorGroup group : all()) {
            if (groups.size() > 1 && group.tabs().isEmpty()) {
                groups.remove(group);
                current = groups.get(0);
            }
        }
        current.front().ifPresent(Viewpoint::lead);
        listeners.forEach(Runnable::run);
        split.set(groups.size() > 1);
        activeDocument.set(current.front().map(Viewpoint::document).orElse(null));
        activeTab.set(current.front().orElse(null));
    }
}
