/** Checks a host program as a C++ compiler would, and turns its tree into code with every conversion spelled out. */
@NullMarked
package nuthatch.debugger.lab.typing;

import org.jspecify.annotations.NullMarked;
