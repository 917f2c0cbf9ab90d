package nuthatch.ide.lab.model;

import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import nuthatch.ide.model.state.Conflict;
import nuthatch.ide.model.state.Merge;

/**
 * For a page that two windows have edited. It keeps the text that was stored first, and all that this window types there
 * goes to one new program of the user's own. An edit outlasts a deletion or a reset in the other window.
 */
final class PageConflictResolver<T> implements Merge<T> {
    private final String window = UUID.randomUUID().toString();
    private final BiFunction<String, T, OwnProgram> asProgram;

    /** {@code asProgram} is given a page's key and what is stored under it. */
    PageConflictResolver(BiFunction<String, T, OwnProgram> asProgram) {
        this.asProgram = asProgram;
    }

    @Override
    public Optional<T> resolve(Conflict<T> conflict) {
        if (conflict.mine().isPresent() && conflict.theirs().isPresent()) {
            storeApart(conflict, asProgram.apply(conflict.key(), conflict.mine().get()));
        }
        return conflict.theirs().or(conflict::mine);
    }

    private void storeApart(Conflict<T> conflict, OwnProgram mine) {
        Map<String, OwnProgram> programs = conflict.store().table(OwnProgram.TABLE, OwnProgram.class);
        Optional<String> lastStored = conflict.base()
                .map(base -> asProgram.apply(conflict.key(), base).text());
        // A window that was opened later may have edited the copy in its turn.
        for (int number = 1; ; number++) {
            String key = window + "/" + number + "/" + conflict.key();
            OwnProgram copy = programs.get(key);
            if (copy == null) {
                OwnProgram named = mine.among(programs.values());
                conflict.store().put(OwnProgram.TABLE, key, named);
                conflict.store()
                        .tell(
                                "Another window has edited this page of the Lab too, so both texts are kept. From the next"
                                        + " start, what you type here is among your own programs, as " + named.name()
                                        + ".");
                return;
            } else if (lastStored.equals(Optional.of(copy.text()))) {
                conflict.store().put(OwnProgram.TABLE, key, new OwnProgram(copy.name(), mine.text()));
                return;
            }
        }
    }
}
