package nuthatch.debugger.lab.event;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One call of a function of the C API.
 *
 * @param function its name, such as {@code sq_get}
 * @param arguments the values passed in, by the names that the Lab's catalogue gives the parameters
 * @param frame the current frame of its first argument, before the call; null if that is no VM
 * @param otherFrames the same for any further parameter that is a VM, by its name
 */
public record ApiCall(
        String function,
        CallSite site,
        Map<String, ValueSnapshot> arguments,
        @Nullable FrameSnapshot frame,
        Map<String, FrameSnapshot> otherFrames) {

    public ApiCall {
        arguments = Map.copyOf(arguments);
        otherFrames = Map.copyOf(otherFrames);
    }

    public HostPosition place() {
        return site.place();
    }

    /** An argument that is an integer or a bool. */
    public long number(String parameter) {
        Object value = ((ValueSnapshot.Scalar) Objects.requireNonNull(arguments.get(parameter), parameter)).value();
        return value instanceof Boolean truth ? (truth ? 1 : 0) : ((Number) value).longValue();
    }
}
