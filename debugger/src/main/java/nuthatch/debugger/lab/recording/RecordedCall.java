package nuthatch.debugger.lab.recording;

import nuthatch.debugger.lab.event.HostPosition;

/**
 * One call of the API in a line.
 *
 * @param step the one just before it
 * @param depth how many more natives and hooks are running than at the outermost of the calls beside it
 * @param text the function's name with the values of its arguments
 * @param sentence what it did, with code between backquotes
 * @param writtenAt the line that has the call itself, which may be a library's
 */
public record RecordedCall(int step, int depth, String text, String sentence, HostPosition writtenAt) {}
