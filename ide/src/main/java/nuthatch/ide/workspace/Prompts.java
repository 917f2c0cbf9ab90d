package nuthatch.ide.workspace;

/** What the workspace asks and tells the user. Each call returns once the user has answered. */
public interface Prompts {
    enum Unsaved {
        SAVE,
        DISCARD,
        CANCEL
    }

    enum Conflict {
        SAVE_AS,
        OVERWRITE,
        CANCEL
    }

    /** A document with unsaved edits is about to close. */
    Unsaved askAboutUnsaved(String name);

    /** A save would replace what another program has written. */
    Conflict askAboutConflict(String name);

    void tellFailure(String what, String why);
}
