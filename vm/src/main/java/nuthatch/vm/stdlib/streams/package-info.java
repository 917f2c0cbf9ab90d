/** The {@code iostream} and {@code io} modules: blobs, files, the standard streams, and values written as bytes. */
@NullMarked
package nuthatch.vm.stdlib.streams;

import org.jspecify.annotations.NullMarked;
