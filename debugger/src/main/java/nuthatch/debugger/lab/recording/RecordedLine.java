package nuthatch.debugger.lab.recording;

import java.util.List;

/**
 * The steps in a row that one line of the user's has led to, such as all that a statement of Sqrat does.
 *
 * @param calls of a long line, only those around the step that was asked for
 */
public record RecordedLine(int firstStep, int lastStep, List<RecordedCall> calls) {}
