/**
 * Data breakpoints on a local VM. A <em>watchpoint</em> follows the writes of one variable. {@code Watchpoints} holds
 * those of a run, and passes the VM's events to each {@code Watchpoint}. A {@code MemberWatchpoint} is on a part of an object,
 * whose writes the heap reports. A {@code VariableWatchpoint} is on a local or captured variable, whose writes it finds by
 * probing the instructions that make them. Its {@code LocalDeclaration} finds it in code that has been edited.
 */
@NullMarked
package nuthatch.debugger.watchpoints;

import org.jspecify.annotations.NullMarked;
