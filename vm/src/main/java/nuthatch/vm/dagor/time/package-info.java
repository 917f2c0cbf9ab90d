/** Clocks and dates. */
@NullMarked
package nuthatch.vm.dagor.time;

import org.jspecify.annotations.NullMarked;
