/** The Stack Lab: runs C++ host programs against the stack API, and explains what they do. Start at {@link nuthatch.debugger.lab.HostProgram}. */
@NullMarked
package nuthatch.debugger.lab;

import org.jspecify.annotations.NullMarked;
