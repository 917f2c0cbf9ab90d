package nuthatch.ide.shell.action;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import nuthatch.ide.model.state.Store;

/** The keys that the user has chosen in place of the usual ones, by the ids of their commands. */
public final class Keymap {
    /** The stored form. No keys at all means that the command has none. */
    record Choice(List<String> keys) {
        Choice {
            keys.forEach(Chord::parse);
        }
    }

    private final Store.Table<Choice> choices;
    private final List<Runnable> listeners = new ArrayList<>();

    public Keymap(Store settings) {
        choices = settings.table("keys", Choice.class);
    }

    /** Takes up what another window has chosen. */
    public CompletableFuture<?> catchUp() {
        return choices.catchUp(this::changed);
    }

    Optional<List<Chord>> chosenFor(String id) {
        return Optional.ofNullable(choices.entries().get(id))
                .map(choice -> choice.keys().stream().map(Chord::parse).toList());
    }

    void choose(String id, List<Chord> keys) {
        choices.put(id, new Choice(keys.stream().map(Chord::name).toList()));
        changed();
    }

    void reset(String id) {
        choices.remove(id);
        changed();
    }

    void resetAll() {
        choices.replaceAll(Map.of());
        changed();
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
