package nuthatch.vm.runtime;

/**
 * What the compiler knows about the place of one instruction.
 *
 * @param line the line of the construct that it carries out
 * @param reportedLine the line that Quirrel's own VM gives for it in call stacks, which is coarser
 * @param liveRegisters how many of the frame's registers hold a value when it starts; the others are stale
 * @param startsStatement whether a debugger can stop before it
 * @param hooked whether the host's debug hook is told on arriving at its reported line
 */
public record Site(int line, int reportedLine, int liveRegisters, boolean startsStatement, boolean hooked) {}
