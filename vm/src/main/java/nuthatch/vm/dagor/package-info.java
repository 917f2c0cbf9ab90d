/**
 * The native modules of the Dagor engine, as its console interpreter {@code csq} has them. {@link
 * nuthatch.vm.dagor.DagorModule} lists them, and the packages below this one hold them. They share {@code binding}.
 */
@NullMarked
package nuthatch.vm.dagor;

import org.jspecify.annotations.NullMarked;
