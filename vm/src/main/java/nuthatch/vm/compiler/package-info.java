/**
 * Turns a tree into prototypes with line and variable tables. Constants are evaluated while compiling, pure functions
 * included, so the compiler needs a VM.
 *
 * <p>A VM's {@link Compiler} starts a {@link Compilation} for each source, and that a {@link FunctionCompiler} for each
 * function, whose parts emit into one {@link CodeBuilder}. {@link Constancy} decides what is folded or memoized,
 * {@link ConstantEvaluator} computes it, and {@link TypeInference} decides which annotations need a check at run time.
 */
@NullMarked
package nuthatch.vm.compiler;

import org.jspecify.annotations.NullMarked;
