/**
 * Tests written as scripts. {@link nuthatch.debugger.testing.ScriptTest} finds them, and a {@link
 * nuthatch.debugger.testing.TestRun} runs each as a {@code TestExecution}. A {@code Judge} hears what the script prints,
 * and decides. {@link nuthatch.debugger.testing.DebuggedTest} has the same judge stop the debugger.
 */
@NullMarked
package nuthatch.debugger.testing;

import org.jspecify.annotations.NullMarked;
