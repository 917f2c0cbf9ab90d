package nuthatch.debugger.session;

import java.util.List;

/** The roots of a frame's trees of variables. */
public record Scopes(Variable locals, Variable freeVariables, Variable globals) {
    public List<Variable> all() {
        return List.of(locals, freeVariables, globals);
    }
}
