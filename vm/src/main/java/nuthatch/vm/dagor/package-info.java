/** The native modules of the Dagor engine, as its console interpreter {@code csq} offers them. */
@NullMarked
package nuthatch.vm.dagor;

import org.jspecify.annotations.NullMarked;
