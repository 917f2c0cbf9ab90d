package nuthatch.vm.runtime;

/**
 * Where a new closure finds one of its free variables.
 *
 * @param local whether the index is a register of the enclosing function, rather than one of its own captures
 */
public record Capture(String name, boolean local, int index) {}
