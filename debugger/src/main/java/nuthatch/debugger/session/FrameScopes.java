package nuthatch.debugger.session;

import java.util.List;

/** The roots of a frame's trees of variables. */
public record FrameScopes(DebugVariable locals, DebugVariable freeVariables, DebugVariable globals) {
    public List<DebugVariable> all() {
        return List.of(locals, freeVariables, globals);
    }
}
