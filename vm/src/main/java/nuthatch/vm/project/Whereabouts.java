package nuthatch.vm.project;

import java.nio.file.Path;
import java.util.List;

/** Which file a module name means. */
public sealed interface Whereabouts {
    /** What {@code __filename__}, call stacks and Quirrel's messages call the module. */
    String name();

    /** A module's file. The path is absolute and normalized, so it is the same however the module was named. */
    record Found(Path path, String name) implements Whereabouts {}

    /**
     * No file.
     *
     * @param module as the script wrote it
     * @param searched the files it could have been, in order
     */
    record Missing(String module, String name, List<Path> searched, Config config) implements Whereabouts {
        /** Several lines on where it was sought and what to do. This looks through folders for a near miss. */
        public String explanation() {
            return new MissingModuleReport(this).text();
        }
    }
}
