/**
 * Turns a tree into the instructions of {@link nuthatch.vm.bytecode}, with line and variable tables, and makes a
 * prototype of each function. Constants are evaluated while compiling, pure functions included, so the compiler needs a
 * VM.
 *
 * <p>A VM's {@link Compiler} starts a {@link Compilation} for each source, and that a {@link FunctionCompiler} for each
 * function, whose parts emit into one {@link CodeBuilder}. Each part is named after what it compiles, from
 * {@link StatementCompiler} to {@link CallCompiler}.
 *
 * <p>To <em>fold</em> an expression is to compute it while compiling, which {@link ConstantEvaluator} does. To
 * <em>memoize</em> one is to evaluate it only the first time. {@link Constancy} decides on both, from the table in
 * {@link ExpressionForm}, from {@link KnownValues} and from {@link PlainData}. {@link StaticWarnings} applies the same
 * rule to {@code static}. {@link TypeInference} decides which annotations need a check at run time.
 * {@link FreeVariables} numbers what a function captures, and {@link RecordedDecisions} serves the search for
 * miscompilations.
 */
@NullMarked
package nuthatch.vm.compiler;

import org.jspecify.annotations.NullMarked;
