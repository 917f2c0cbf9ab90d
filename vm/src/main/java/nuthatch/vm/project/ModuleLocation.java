package nuthatch.vm.project;

import java.nio.file.Path;
import java.util.List;

/** Which file a module name means. */
public sealed interface ModuleLocation {
    /** What {@code __filename__}, call stacks and Quirrel's messages call the module. */
    String name();

    /**
     * A module's file.
     *
     * @param path absolute and normalized, so it is the same however the module was named
     * @param differsInCase whether the script wrote its name in another letter case
     */
    record Found(Path path, String name, boolean differsInCase) implements ModuleLocation {
        public Found(Path path, String name) {
            this(path, name, false);
        }
    }

    /**
     * No file.
     *
     * @param module as the script wrote it
     * @param searched the files it could have been, in order
     * @param namesakes two or more files that differ from the name only in letter case, or none
     */
    record Missing(String module, String name, List<Path> searched, List<Path> namesakes, Config config)
            implements ModuleLocation {
        /** If it is not, even {@code require_optional} fails. */
        public boolean isSurelyAbsent() {
            return !isAmbiguous() && FileNames.localeTrouble(module).isEmpty();
        }

        public boolean isAmbiguous() {
            return !namesakes.isEmpty();
        }

        /** Several lines on where it was sought and what to do. This looks at the disk for a near miss. */
        public String explanation() {
            return new MissingModuleReport(this).text();
        }
    }
}
