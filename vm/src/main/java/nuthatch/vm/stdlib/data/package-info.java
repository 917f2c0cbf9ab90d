/** The standard modules for text, the system, time and logging, and the list of those and the stream modules. */
@NullMarked
package nuthatch.vm.stdlib.data;

import org.jspecify.annotations.NullMarked;
