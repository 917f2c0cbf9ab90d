package nuthatch.vm.dagor.binding;

import nuthatch.vm.runtime.NativeFunction;

/**
 * Marks a body that throws if it gets more arguments than are declared, although the VM would let them through. The
 * analyzer may then warn of them. Any other function with no exact count ignores extra arguments, as the engine's do.
 */
@FunctionalInterface
public interface RejectsExtraArguments extends NativeFunction {}
