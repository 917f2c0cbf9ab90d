package nuthatch.debugger.lab.interpreter;

import java.util.function.BooleanSupplier;
import nuthatch.vm.runtime.Output;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.World;
import org.jspecify.annotations.Nullable;

/**
 * What a run gets from outside: its effects, and its link to a debugger.
 *
 * @param firstVm what the first {@code sq_open} gives, if a debugger is attached to it; else null, for a new one
 * @param isEvaluating whether it is a debugger that runs script code just now. The program's own functions then refuse
 *     to run, since what they do could not be undone.
 * @param console takes what such code prints, which is no part of the run
 */
public record RunEnvironment(World world, @Nullable Vm firstVm, BooleanSupplier isEvaluating, Output console) {
    /** With no debugger. */
    public static RunEnvironment of(World world) {
        return new RunEnvironment(world, null, () -> false, Output.NONE);
    }
}
