package nuthatch.vm.bytecode;

import nuthatch.vm.syntax.TypeMask;

/**
 * Where a new closure finds one of its free variables.
 *
 * @param local whether the index is a register of the enclosing function, rather than one of its own captures
 * @param type what its declaration allows it to hold
 */
public record Capture(String name, boolean local, int index, TypeMask type) {}
