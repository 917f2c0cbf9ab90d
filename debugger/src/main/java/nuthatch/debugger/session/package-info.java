/**
 * The contract between a debugger's faces (the window and the Debug Adapter Protocol) and its <em>target</em>, which is
 * whatever is being debugged. Nothing here knows how a VM works, or that it is in this process.
 *
 * <ul>
 *   <li>{@code Session} is what every target can do, and {@code SessionListener} is what it reports.
 *   <li>{@code Capability} lists the optional parts: {@code ReverseExecution}, {@code StackSlots}, {@code Disassembly},
 *       {@code DataBreakpoints}, {@code GameFrames}, {@code LineTrail}, {@code ScriptInput} and {@code Repl}.
 *   <li>{@code SourceId}, {@code BreakpointSpec}, {@code ThrowFilter}, {@code Step} and {@code ReverseStep} say where to stop.
 *   <li>{@code Stop}, {@code StackFrame}, {@code DebugVariable}, {@code Timeline} and the other records are the answers. They
 *       are immutable, and may go to any thread.
 * </ul>
 */
@NullMarked
package nuthatch.debugger.session;

import org.jspecify.annotations.NullMarked;
