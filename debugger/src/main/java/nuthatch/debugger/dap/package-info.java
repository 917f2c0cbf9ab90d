/** The Debug Adapter Protocol, as a thin face on a session. */
@NullMarked
package nuthatch.debugger.dap;

import org.jspecify.annotations.NullMarked;
