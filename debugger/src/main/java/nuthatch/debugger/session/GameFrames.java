package nuthatch.debugger.session;

import java.util.concurrent.CompletableFuture;

/** The capability to step by the frames of a game's main loop. {@link Stop#gameFrame} tells whether a run has any. */
public interface GameFrames {
    /** Goes on to the first statement that runs in a later frame of the game, unless anything else stops the script. */
    CompletableFuture<Void> nextGameFrame();
}
