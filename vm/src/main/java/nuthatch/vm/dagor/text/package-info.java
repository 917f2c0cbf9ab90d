/** The classes {@code utf8} and {@code regexp2}. */
@NullMarked
package nuthatch.vm.dagor.text;

import org.jspecify.annotations.NullMarked;
