package nuthatch.vm.modules;

import java.util.function.Supplier;
import nuthatch.vm.syntax.Source;
import org.jspecify.annotations.Nullable;

/** Says which script the name of a module means. All names here are text, not byte strings. */
public interface ScriptResolver {
    sealed interface Result {
        /** What {@code __filename__}, call stacks and messages call the script. */
        String name();
    }

    /**
     * A script.
     *
     * @param key the same however the module was named
     * @param reader throws a {@code ScriptError} if it cannot read the script
     */
    record Found(String key, String name, Supplier<Source> reader) implements Result {}

    /**
     * No script.
     *
     * @param surelyAbsent if it is not, even {@code require_optional} fails
     * @param explanation where it was sought and what to do
     */
    record Missing(String name, boolean surelyAbsent, Supplier<String> explanation) implements Result {}

    /** The requirer is the script that is being loaded, from which a relative name counts. */
    Result resolve(String module, @Nullable Found requirer);
}
