package nuthatch.debugger.watchpoints;

import java.util.Comparator;
import java.util.List;
import nuthatch.debugger.inspect.FrameLookup;
import nuthatch.vm.bytecode.FunctionCode;
import nuthatch.vm.bytecode.LocalVariable;
import nuthatch.vm.runtime.FrameView;
import org.jspecify.annotations.Nullable;

/** The declaration of a local variable. An edit gives its function other code, in which this finds it again. */
final class LocalDeclaration {
    private final FunctionCode first;
    private final LocalVariable variable;
    private FunctionCode latest;
    private @Nullable LocalVariable inLatest;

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
    @SuppressWarnings("ReferenceEquality") // This is asked at every instruction.
    LocalVariable in(FrameView call) {
        FunctionCode code = FrameLookup.functionOf(call).code();
        if (code != latest) {
            latest = code;
            inLatest = findIn(code);
        }
        return inLatest;
    }

    boolean isInScope(FrameView call) {
        LocalVariable local = in(call);
        return local != null && local.isInScopeAt(call.position());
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
