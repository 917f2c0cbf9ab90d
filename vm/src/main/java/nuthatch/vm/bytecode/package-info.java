/**
 * Compiled code as plain data. The compiler emits it, and the interpreter's executable form, the listing and all that a
 * debugger asks about code derive from it. Nothing here can run.
 *
 * <p>The machine has registers: a <em>register</em> is a slot of the value stack, counted from the base of the frame. A
 * <em>position</em> is the index of an instruction in its function. A <em>constant</em> is a value of the VM, which
 * this package carries without looking into it. A <em>free variable</em> is a variable of an enclosing function.
 *
 * <ul>
 *   <li>A function is a {@link FunctionHeader}, which is what it declares, and a {@link FunctionCode}, which is its
 *       body.
 *   <li>Each {@link Instruction} is a record in one of six groups: {@link Load}, {@link Arithmetic},
 *       {@link SlotAccess}, {@link Creation}, {@link Branch} and {@link Transfer}.
 *   <li>{@link InstructionInfo}, {@link LocalVariable} and {@link Capture} tie instructions and registers to the
 *       source.
 *   <li>{@link Disassembler} gives the text of an instruction.
 * </ul>
 */
@NullMarked
package nuthatch.vm.bytecode;

import org.jspecify.annotations.NullMarked;
