package nuthatch.vm.bytecode;

import nuthatch.vm.syntax.Span;

/**
 * What the compiler knows about one instruction, besides what it does.
 *
 * @param span the expression or statement that it carries out a step of; for an instruction that nobody has written,
 *     such as the jump at the end of a loop, the construct that needs it
 * @param line the line that a debugger shows for it
 * @param reportedLine the line that Quirrel's own VM gives for it in call stacks, which is coarser
 * @param liveRegisters how many of the frame's registers hold a value when it starts; the others are stale
 * @param startsStatement whether a debugger can stop before it
 * @param hooked whether the host's debug hook is told on arriving at its reported line
 */
public record InstructionInfo(
        Span span, int line, int reportedLine, int liveRegisters, boolean startsStatement, boolean hooked) {}
