/**
 * The standard library's work on byte strings: Quirrel's {@link Regexp} dialect, {@link Format}, and reading numbers. It
 * takes and gives plain Java values, and needs no VM.
 */
@NullMarked
package nuthatch.vm.stdlib.text;

import org.jspecify.annotations.NullMarked;
