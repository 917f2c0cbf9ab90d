/** What the headers declare. All that is known of an API function is read from its annotation in the VM. */
@NullMarked
package nuthatch.debugger.lab.catalogue;

import org.jspecify.annotations.NullMarked;
