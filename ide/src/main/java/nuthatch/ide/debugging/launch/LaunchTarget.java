package nuthatch.ide.debugging.launch;

import java.nio.file.Path;
import nuthatch.ide.model.document.Document;
import nuthatch.ide.model.document.Origin;

/** The script that a run starts with. */
sealed interface LaunchTarget {
    Origin origin();

    /** It is followed if it is saved under another name. */
    record Open(Document document) implements LaunchTarget {
        @Override
        public Origin origin() {
            return document.origin();
        }
    }

    /** It need not be open. */
    record Pinned(Path file) implements LaunchTarget {
        @Override
        public Origin origin() {
            return new Origin.OnDisk(file);
        }
    }
}
