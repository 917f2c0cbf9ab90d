package nuthatch.ide.model.workspace;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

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

    enum Reach {
        EVERYWHERE,
        IN_PROJECT,
        CANCEL
    }

    /** A document with unsaved edits is about to close. */
    Unsaved askAboutUnsaved(String name);

    /** A save would replace what another program has written. */
    Conflict askAboutConflict(String name);

    /** A file is not text in the encoding that was tried. Answers whether the user wants to pick another. */
    boolean offerOtherEncoding(String what, String why);

    Optional<Charset> askForEncoding(String name);

    /** Something is about to be done that cannot simply be undone. The verb goes on the button that agrees. */
    boolean confirm(String question, String detail, String verb);

    /** The same for a replacement that would change some files outside the project, whose paths are given. */
    Reach askAboutOutside(String question, String detail, List<String> paths);

    void tellFailure(String what, String why);
}
