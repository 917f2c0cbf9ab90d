package nuthatch.vm.runtime;

/** A reference through which a value cannot be changed. Make one with {@link Values#freeze}. */
public record Frozen(Object value) {}
