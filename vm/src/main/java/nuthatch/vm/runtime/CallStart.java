package nuthatch.vm.runtime;

/**
 * When and where a call came to its first instruction.
 *
 * @param thread the serial number of the fiber
 * @param depth the index of the frame there
 */
public record CallStart(long tick, int thread, int depth) {}
