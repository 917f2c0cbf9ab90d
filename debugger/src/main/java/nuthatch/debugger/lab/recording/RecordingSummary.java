package nuthatch.debugger.lab.recording;

import java.util.List;
import nuthatch.debugger.lab.mistakes.Mistake;

/**
 * The length of a recording, and its mistakes.
 *
 * @param steps how many there are; the last is the end
 * @param mistakeSteps for each mistake, the first step that shows it
 * @param problem why it ends before the host has exited, as a sentence; empty if it does not
 */
public record RecordingSummary(int steps, List<Mistake> mistakes, List<Integer> mistakeSteps, String problem) {}
