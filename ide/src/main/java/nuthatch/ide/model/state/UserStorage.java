package nuthatch.ide.model.state;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import nuthatch.ide.model.task.Tasks;

/** All that Nuthatch remembers for a user. Make it and close it off the JavaFX thread, since both wait for the disk. */
public final class UserStorage implements AutoCloseable {
    private final Folders folders;
    private final Store settings;
    private final Store state;
    private final Drafts drafts;
    private final Drafts journal;
    private final CompletableFuture<Consumer<String>> listener = new CompletableFuture<>();

    /** Succeeds whatever the folders hold. */
    public UserStorage(Folders folders, Tasks tasks) {
        this.folders = folders;
        Consumer<String> tell = trouble ->
                Tasks.forget(listener.thenAccept(told -> tasks.after(Duration.ZERO, () -> told.accept(trouble))));
        settings = new Store(new StoreFile(folders.settings().resolve("settings.json"), tell), tasks);
        state = new Store(new StoreFile(folders.state().resolve("state.json"), tell), tasks);
        drafts = new Drafts(folders.state().resolve("unsaved"), tell);
        journal = new Drafts(folders.state().resolve("journal"), tell);
    }

    public Folders folders() {
        return folders;
    }

    /** For what the user chose, such as the theme. */
    public Store settings() {
        return settings;
    }

    /** For where the user had got to, such as the open tabs. */
    public Store state() {
        return state;
    }

    public Drafts drafts() {
        return drafts;
    }

    /** For the changes of many files that are under way. */
    public Drafts journal() {
        return journal;
    }

    /** Sets the one listener that hears, in words for the user, of each trouble with the files, earlier ones too. */
    public void onTrouble(Consumer<String> told) {
        listener.complete(told);
    }

    /** Writes what is waiting. Later changes are not stored. */
    @Override
    public void close() {
        drafts.close();
        journal.close();
        settings.close();
        state.close();
    }
}
