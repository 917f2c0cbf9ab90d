package nuthatch.debugger.lab.paths.flow;

import java.util.Optional;
import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.state.Linear;
import nuthatch.debugger.lab.paths.state.PathState;

/**
 * A path that is leaving the statements around it.
 *
 * @param target a label, {@link #RETURN} or {@link #THROW}
 * @param value what it returns, if anything
 */
record PathJump(String target, Extent at, PathState state, Optional<Linear> value) {
    static final String RETURN = "return";
    static final String THROW = "throw";

    PathJump in(PathState other) {
        return new PathJump(target, at, other, value);
    }
}
