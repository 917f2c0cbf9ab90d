/** The base library, the type methods and the standard modules. */
@NullMarked
package nuthatch.vm.stdlib;

import org.jspecify.annotations.NullMarked;
