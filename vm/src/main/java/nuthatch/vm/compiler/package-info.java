/**
 * Turns a tree into prototypes with line and variable tables. Constants are evaluated while compiling, pure functions
 * included, so the compiler needs a VM.
 */
@NullMarked
package nuthatch.vm.compiler;

import org.jspecify.annotations.NullMarked;
