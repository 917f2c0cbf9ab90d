package nuthatch.debugger.lab.typing;

import java.util.List;
import java.util.Set;
import nuthatch.vm.syntax.Type;
import org.jspecify.annotations.Nullable;

/**
 * A host program that is ready to run.
 *
 * @param statics its globals and static locals, which start as zero
 * @param start initialises the globals
 * @param main for a snippet, a function that takes {@code v}
 * @param stoppingLines those at which a run can pause
 * @param snippet null for a whole program
 */
public record TypedProgram(
        List<CppVariable> statics,
        List<TypedStatement> start,
        Routine main,
        Set<Integer> stoppingLines,
        @Nullable Snippet snippet) {
    /**
     * What a bare run of statements needs around it.
     *
     * @param opensItsOwn whether it declares {@code v} itself, as the body of a {@code main} does, and so needs nothing
     * @param isNative whether it reads as the body of a native, since it returns something other than 0
     * @param slots values to push first
     * @param vms the globals that are to hold the Lab's VM
     * @param assumptions a sentence for each thing that the Lab has made up for it
     */
    public record Snippet(
            boolean opensItsOwn,
            boolean isNative,
            List<AssumedSlot> slots,
            List<CppVariable> vms,

            List<String> assumptions) {}

    /** An undeclared index, and the type of the value that it will be the index of. */
    public record AssumedSlot(CppVariable index, Type type) {}
}
