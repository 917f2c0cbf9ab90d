package nuthatch.debugger.lab.paths.flow;

import nuthatch.debugger.lab.paths.code.Extent;
import nuthatch.debugger.lab.paths.code.Obstacle;

/** Ends the walk of a function. */
final class NotFollowed extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Obstacle obstacle;

    NotFollowed(Extent at, String reason) {
        super(reason, null, false, false);
        obstacle = new Obstacle(at, reason);
    }
}
