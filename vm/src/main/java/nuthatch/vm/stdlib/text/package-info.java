/**
 * The standard library's work on byte strings: Quirrel's regexp dialect, {@code format}, and reading numbers. Nothing
 * here knows of the VM.
 */
@NullMarked
package nuthatch.vm.stdlib.text;

import org.jspecify.annotations.NullMarked;
