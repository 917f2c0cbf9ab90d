package nuthatch.debugger.session;

import org.jspecify.annotations.Nullable;

/**
 * A call in progress.
 *
 * @param id valid until the script goes on
 * @param source null for a native, whose line, function and position are 0
 * @param line from 1
 * @param function the same in every frame that has the same {@link Bytecode}; 0 if there is none, as in a frame that is
 *     known only from the trace of an async fault
 * @param position the instruction in progress
 */
public record StackFrame(int id, String name, @Nullable LoadedSource source, int line, int function, int position) {}
