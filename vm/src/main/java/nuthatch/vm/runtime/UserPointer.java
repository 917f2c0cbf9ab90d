package nuthatch.vm.runtime;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A host's object that scripts pass around but cannot look into. Two are equal if their targets are. */
public record UserPointer(@Nullable Object target) {
    // Every VM has some as keys, and linking the generated methods would take a tenth of its start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof UserPointer pointer && Objects.equals(target, pointer.target);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(target);
    }
}
