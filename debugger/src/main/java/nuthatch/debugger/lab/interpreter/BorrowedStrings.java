package nuthatch.debugger.lab.interpreter;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nuthatch.debugger.lab.catalogue.StackEffect;
import nuthatch.debugger.lab.memory.HostFault;
import nuthatch.debugger.lab.memory.MemoryBlock;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.runtime.Closure;
import nuthatch.vm.runtime.NativeCall;
import nuthatch.vm.runtime.Nil;
import nuthatch.vm.runtime.Vm;

/**
 * Notices when a program reads a string of the VM's after the VM has freed it. It faults only where it is sure: for strings that were made by a call of the host's, and that no script's code could be holding.
 */
final class BorrowedStrings {
    private final Set<String> madeByTheHost = new HashSet<>();
    private final Set<String> scripts = new HashSet<>();
    private long calls;

    /** Notes the strings that a call has made, and the scripts that it has compiled. */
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
        } else if (pushed instanceof String text && pushes.get(0).name().equals("text")) {
            madeByTheHost.add(text);
        }
    }

    /** Arranges that every use of a string that a call has handed out is checked. */
    void lend(MemoryBlock block, PendingCall call) {
        HostVm v = Objects.requireNonNull(call.vm());
        String text = (String) Objects.requireNonNull(block.referent());
        long[] knownAliveAt = {calls + 1};
        block.setLivenessCheck(() -> {
            if (knownAliveAt[0] != calls && (v.isClosed() || hasDied(v.fiber().vm(), text))) {
                return new HostFault(
                        HostFault.Kind.DANGLING,
                        "This reads the string that `" + call.function().name() + "` gave at line "
                                + call.place().line() + ", which the VM has freed since. Use it before it is popped.");
            }
            knownAliveAt[0] = calls;
            return null;
        });
    }

    private boolean hasDied(Vm vm, String text) {
        return madeByTheHost.contains(text)
                && vm.collector().isKnownUnreachable(text)
                && scripts.stream().noneMatch(code -> code.contains(text));
    }
}
