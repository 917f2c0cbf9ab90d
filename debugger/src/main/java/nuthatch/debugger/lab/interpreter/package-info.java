/**
 * Runs a checked C++ program against the stack API on a live VM, and tells its observers what happens.
 *
 * <ul>
 *   <li>{@link nuthatch.debugger.lab.interpreter.CppInterpreter} holds one run and its limits. {@code StatementExecutor} and
 *       {@code CppEvaluator} walk the tree, with an {@code ActivationRecord} for each call in progress.
 *   <li>{@code ApiBridge} calls the Java method of an API function. {@code Marshaller} converts the values, and lets the VM
 *       call the program's functions back. {@code VmFactory} opens the VMs, and {@code ForcedFailure} makes a call fail.
 *   <li>{@code SnippetRunner} runs code that has no {@code main}.
 *   <li>{@code CLibraryCall} does the work of C's own functions, and {@code HostHeap} keeps what they and {@code new} allocate.
 * </ul>
 */
@NullMarked
package nuthatch.debugger.lab.interpreter;

import org.jspecify.annotations.NullMarked;
