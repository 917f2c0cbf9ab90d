package nuthatch.vm.runtime;

import java.util.List;

/**
 * The compiled body of a function.
 *
 * @param sites one for each instruction
 * @param locals in the order in which their scopes end
 * @param constants the heap objects that instructions refer to, the prototypes of nested functions among them
 */
public record Code(
        List<Instruction> instructions,
        List<Site> sites,
        int registerCount,
        List<LocalVariable> locals,
        List<Capture> captures,
        List<HeapObject> constants,
        int memoCount) {}
