package nuthatch.debugger.watchpoints;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.vm.bytecode.Branch;
import nuthatch.vm.bytecode.Creation;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.bytecode.Instruction;
import nuthatch.vm.bytecode.LocalVariable;
import nuthatch.vm.bytecode.Transfer;
import nuthatch.vm.runtime.FrameView;
import org.jspecify.annotations.Nullable;

/** The declaration of a local variable. An edit gives its function other code, in which this finds it again. */
final class LocalDeclaration {
    private final FunctionCode first;
    private final LocalVariable variable;
    private FunctionCode latest;
    private @Nullable LocalVariable inLatest;
    private @Nullable BitSet probes;

    LocalDeclaration(FrameView call, LocalVariable variable) {
        first = FrameLookup.functionOf(call).code();
        this.variable = variable;
        latest = first;
        inLatest = variable;
    }

    boolean isParameter() {
        return variable.start() == 0;
    }

    /** Null if the code that a call runs does not have it. */
    @Nullable
    LocalVariable in(FrameView call) {
        return in(FrameLookup.functionOf(call).code());
    }

    @SuppressWarnings("ReferenceEquality") // Comparing all the code at every probe would be slow.
    private @Nullable LocalVariable in(FunctionCode code) {
        if (code != latest) {
            latest = code;
            inLatest = findIn(code);
            probes = null;
        }
        return inLatest;
    }

    boolean isInScope(FrameView call) {
        LocalVariable local = in(call);
        return local != null && local.isInScopeAt(call.position());
    }

    boolean needsProbe(FunctionCode code, int position) {
        LocalVariable local = in(code);
        if (local != null && probes == null) {
            probes = probesFor(local, code.instructions());
        }
        return probes != null && probes.get(position);
    }

    /** Where its scope may begin or end, and around what may write it, capture it or take its frame away. */
    private static BitSet probesFor(LocalVariable local, List<Instruction> code) {
        BitSet needed = new BitSet();
        needed.set(local.start());
        for (int position = 0; position < code.size(); position++) {
            Instruction instruction = code.get(position);
            boolean inScope = local.isInScopeAt(position);
            boolean matters = instruction instanceof Branch.PushCatch
                    || (inScope
                            && (instruction.writes().contains(local.register())
                                    || instruction instanceof Creation.NewClosure
                                    || instruction instanceof Transfer.Yield));
            if (matters) {
                needed.set(position);
            }
            for (int next : instruction.successors(position)) {
                if (matters || local.isInScopeAt(next) != inScope) {
                    needed.set(next);
                }
            }
        }
        return needed;
    }

    private @Nullable LocalVariable findIn(FunctionCode code) {
        if (code.instructions().equals(first.instructions())
                && code.locals().size() == first.locals().size()) {
            // At most its name is another.
            return code.locals().get(first.locals().indexOf(variable));
        }
        List<LocalVariable> candidates = namesakesIn(code);
        int index = Math.min(namesakesIn(first).indexOf(variable), candidates.size() - 1);
        return index < 0 ? null : candidates.get(index);
    }

    /** Those of outer scopes come first, since an edit is less likely to add one of them. */
    private List<LocalVariable> namesakesIn(FunctionCode code) {
        return code.locals().stream()
                .filter(local -> local.name().equals(variable.name()))
                .sorted(Comparator.comparingInt(LocalVariable::register).thenComparingInt(LocalVariable::start))
                .toList();
    }
}
