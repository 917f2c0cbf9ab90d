package nuthatch.ide.debugging.prompt;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import nuthatch.ide.model.state.Merge;
import nuthatch.ide.model.state.Store;

/** What has been entered, to be walked through with the arrow keys. It is remembered. */
final class PromptHistory {
    private static final int MOST_KEPT = 200;

    /** The stored form. */
    private record Stored(List<String> entries) {
        Stored {
            entries = List.copyOf(entries);
        }
    }

    private final ObjectProperty<Stored> stored;
    private int stepsBack;
    private String draft = "";

    PromptHistory(Store state) {
        stored = state.property(
                "promptHistory", Stored.class, new Stored(List.of()), Merge.ofList(Stored::entries, Stored::new));
    }

    void add(String entry) {
        var entries = new ArrayList<>(stored.get().entries());
        entries.remove(entry);
        entries.add(entry);
        stored.set(new Stored(entries.subList(Math.max(0, entries.size() - MOST_KEPT), entries.size())));
        stepsBack = 0;
    }

    /** Goes back or, for a negative number, forward. Past the newest entry lies what was being typed. */
    String move(int steps, String typed) {
        List<String> entries = stored.get().entries();
        draft = stepsBack == 0 ? typed : draft;
        stepsBack = Math.max(0, Math.min(entries.size(), stepsBack + steps));
        return stepsBack == 0 ? draft : entries.get(entries.size() - stepsBack);
    }
}
