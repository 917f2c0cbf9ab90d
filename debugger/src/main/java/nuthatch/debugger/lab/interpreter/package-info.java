/** Runs checked code against the stack API on a live VM, and tells observers what happens. */
@NullMarked
package nuthatch.debugger.lab.interpreter;

import org.jspecify.annotations.NullMarked;
