/** Points, matrices, colours, splines, random numbers and noise. */
@NullMarked
package nuthatch.vm.dagor.math;

import org.jspecify.annotations.NullMarked;
