package nuthatch.vm.project;

import java.nio.file.Path;
import nuthatch.vm.syntax.Source;

/** What a project wants run before its script, and only when the user runs that script. */
public sealed interface Prelude {
    /** The value of an {@code execute} key. It is no module, but may call {@code require}. */
    record Code(Source source) implements Prelude {}

    /** The module that an {@code executeFile} key names. It need not exist. */
    record File(Path path) implements Prelude {}
}
