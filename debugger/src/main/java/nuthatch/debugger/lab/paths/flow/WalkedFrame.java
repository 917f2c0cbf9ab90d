package nuthatch.debugger.lab.paths.flow;

import java.util.Optional;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.code.FunctionDefinition;
import nuthatch.debugger.lab.paths.state.SymbolNames;
import org.jspecify.annotations.Nullable;

/**
 * A call in progress: that of the checked function, or of a helper that is followed from it.
 *
 * @param self the name of the object whose fields its code can name
 * @param context tells its sites from those of other calls of the same function
 * @param entry the call in the checked function that has led to it; empty for that function itself
 */
record WalkedFrame(
        FunctionDefinition function,
        String self,
        String context,
        Optional<Extent> entry,
        @Nullable WalkedFrame caller) {

    static WalkedFrame first(FunctionDefinition function) {
        return new WalkedFrame(function, SymbolNames.THIS, "", Optional.empty(), null);
    }

    WalkedFrame enter(FunctionDefinition callee, String object, Extent call) {
        return new WalkedFrame(callee, object, site(call) + "/", entry.or(() -> Optional.of(call)), this);
    }

    boolean isFirst() {
        return caller == null;
    }

    int depth() {
        return caller == null ? 0 : caller.depth() + 1;
    }

    boolean isIn(FunctionDefinition other) {
        return function.at().equals(other.at()) || (caller != null && caller.isIn(other));
    }

    String site(Extent at) {
        return context + at.id() + "-" + at.end();
    }

    /** Where the checked function is to blame for something. */
    Extent blame(Extent at) {
        return entry.orElse(at);
    }
}
