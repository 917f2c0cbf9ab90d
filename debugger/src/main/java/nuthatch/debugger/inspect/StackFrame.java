package nuthatch.debugger.inspect;

import org.jspecify.annotations.Nullable;

/**
 * A call in progress.
 *
 * @param id valid until the script goes on
 * @param source null for a native, whose line and position are 0
 * @param line from 1
 * @param position the instruction in progress
 */
public record StackFrame(int id, String name, @Nullable SourceFile source, int line, int position) {}
