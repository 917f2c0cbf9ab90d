package nuthatch.vm.embed;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function for scripts that takes any arguments. To have their types checked, use an {@link Exposed} method. */
@FunctionalInterface
public interface Callback {
    @Nullable
    Object call(List<@Nullable Object> arguments) throws Exception;
}
