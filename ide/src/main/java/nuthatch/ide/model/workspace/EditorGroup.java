package nuthatch.ide.model.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Viewpoint;
import org.jspecify.annotations.Nullable;

/** The tabs of one side of the window, with at most one for a document. Only {@link EditorGroups} changes them. */
public final class EditorGroup {
    private final List<Viewpoint> tabs = new ArrayList<>();
    private @Nullable Viewpoint front;

    EditorGroup() {}

    public List<Viewpoint> tabs() {
        return List.copyOf(tabs);
    }

    public Optional<Viewpoint> front() {
        return Optional.ofNullable(front);
    }

    public Optional<Viewpoint> tabOf(Document document) {
        return tabs.stream().filter(tab -> tab.document().equals(document)).findFirst();
    }

    void add(Viewpoint tab) {
        tabs.add(tab);
    }

    /** Brings a document's tab to the front. If there is none, it first adds one. */
    void show(Document document, Supplier<Viewpoint> newTab) {
        front = tabOf(document).orElseGet(newTab);
        if (!tabs.contains(front)) {
            tabs.add(front);
        }
    }

    /** If the tab was in front, its neighbour takes its place. */
    void remove(Viewpoint tab) {
        int index = tabs.indexOf(tab);
        if (tabs.remove(tab) && tab.equals(front)) {
            front = tabs.isEmpty() ? null : tabs.get(Math.min(index, tabs.size() - 1));
        }
    }
}
