package nuthatch.vm.dagor.binding;

import nuthatch.vm.runtime.NativeFunction;

/**
 * Marks a native function that throws if it gets more arguments than it declares, although the VM's own check would let
 * them through. The analyzer may then warn of them. Other functions without an exact count ignore extra arguments, as
 * the engine's do.
 */
@FunctionalInterface
public interface RejectsExtraArguments extends NativeFunction {}
