/**
 * The Stack Lab: runs C++ host programs against the stack API, and explains what they do.
 *
 * <p>A <i>host</i> is a program that embeds a VM. A <i>snippet</i> is host code without a {@code main}, for which the Lab
 * supplies an open VM. A <i>step</i> is a numbered point at which the host can pause, and a <i>picture</i> is what a
 * view shows there.
 *
 * <p>Start at {@link nuthatch.debugger.lab.HostProgram}, which checks a program and runs it to its end. {@code LabRun} steps
 * one in a debugger's session. It starts a new {@code HostExecution} for each step back, and {@code ReplayedEffects} makes
 * all those runs alike. The work passes through these packages, in order:
 *
 * <ol>
 *   <li>{@code syntax} parses the C++, and {@code typing} checks it against the declarations in {@code catalogue}.
 *   <li>{@code interpreter} runs the result on a real VM, with the C memory of {@code memory}.
 *   <li>{@code capture} turns that run into the immutable events of {@code event}. What follows reads only those.
 *   <li>{@code explain} hands each event to {@code tracking}, which follows the slots and writes the sentences, to {@code
 *       mistakes}, and to {@code picture}. It also writes the trace.
 * </ol>
 *
 * <p>The package {@code editing} has the highlighting and completion of host code.
 */
@NullMarked
package nuthatch.debugger.lab;

import org.jspecify.annotations.NullMarked;
