package nuthatch.debugger.lab.interpreter;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.debugger.lab.memory.MemoryBlock;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.Load;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Prototype;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.syntax.Type;

/**
 * Notices when a program reads a string of the VM's after the VM has freed it. It faults only where it is sure: not for
 * a string that a script's code could be holding, nor for the name of a function or a type.
 */
final class BorrowedStrings {
    private final Set<String> lasting =
            Arrays.stream(Type.values()).map(Type::scriptName).collect(Collectors.toCollection(HashSet::new));
    private final Set<String> scripts = new HashSet<>();
    private long calls;

    /** Notes the names that a call has pushed, and the scripts that it has compiled. */
    void note(PendingCall call) {
        calls++;
        HostVm v = call.vm();
        List<StackEffect.Item> pushes = call.function().effect().pushes();
        if (v == null || call.failed() || pushes.size() != 1) {
            return;
        }
        NativeCall stack = v.fiber().stack();
        Object pushed = stack.top() == 0 ? Nil.NULL : stack.plain(-1);
        if (pushed instanceof Closure closure && call.hasValue("sourcename")) {
            scripts.add(closure.prototype().header().source().code());
            lasting.add(closure.prototype().header().source().name());
            closure.prototype().withNested().forEach(this::noteConstants);
        } else if (pushed instanceof String text && pushes.get(0).name().equals("name")) {
            lasting.add(text);
        }
    }

    /** A constant may have escapes, or be put together by the compiler, and so not stand in the source as it is. */
    private void noteConstants(Prototype function) {
        for (Instruction instruction : function.code().instructions()) {
            if (instruction instanceof Load.Constant constant && constant.value() instanceof String text) {
                lasting.add(text);
            }
        }
    }

    /** Arranges that every use of a string that a call has handed out is checked. */
    void lend(MemoryBlock block, PendingCall call) {
        HostVm v = Objects.requireNonNull(call.vm());
        String text = (String) Objects.requireNonNull(block.referent());
        int index = call.hasValue("idx") ? (int) call.number("idx") : 0;
        int slot = index < 0 ? v.getTop() + 1 + index : index;
        long[] knownAliveAt = {calls + 1};
        block.setLivenessCheck(() -> {
            if (knownAliveAt[0] != calls
                    && (v.isClosed()
                            || (!isInSlot(v, slot, text) && hasDied(v.fiber().vm(), text)))) {
                return new HostFault(
                        HostFault.Kind.RELEASED,
                        "This reads the string that `" + call.function().name() + "` gave at line "
                                + call.place().line()
                                + ", which the VM has freed since. Use it before it is popped, or copy it.");
            }
            knownAliveAt[0] = calls;
            return null;
        });
    }

    /** The usual case, which needs no search of the heap. */
    private static boolean isInSlot(HostVm v, int slot, String text) {
        NativeCall stack = v.fiber().stack();
        return HostVm.exists(v.fiber()) && slot > 0 && slot <= stack.top() && text.equals(stack.plain(slot));
    }

    private boolean hasDied(Vm vm, String text) {
        return !lasting.contains(text)
                && scripts.stream().noneMatch(code -> code.contains(text))
                && vm.collector().isKnownUnreachable(text);
    }
}
