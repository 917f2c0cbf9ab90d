package nuthatch.debugger.lab.paths.code;

/** Why some code cannot be followed, as the end of a sentence. */
public record Obstacle(Extent at, String reason) {}
