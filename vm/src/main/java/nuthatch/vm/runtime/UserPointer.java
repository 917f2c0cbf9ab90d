package nuthatch.vm.runtime;

import org.jspecify.annotations.Nullable;

/** A host's object that scripts pass around but cannot look into. Two are equal if their targets are. */
public record UserPointer(@Nullable Object target) {}
