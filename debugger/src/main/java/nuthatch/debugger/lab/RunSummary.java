package nuthatch.debugger.lab;

import java.util.List;

/**
 * The length of a whole run, and where its mistakes are, as the slider shows them.
 *
 * @param steps how many there are; the last is the end, or the fault
 * @param mistakeSteps for each of the outcome's mistakes, the first step that shows it
 */
public record RunSummary(int steps, List<Integer> mistakeSteps, HostRunResult outcome) {}
