/**
 * The {@code iostream} and {@code io} modules: blobs, files, the standard streams, and values written as bytes.
 *
 * <ul>
 *   <li>{@code IoStreamModule} and {@code IoModule} are the modules, and {@code StreamClass} has the methods that
 *       all streams share.
 *   <li>An instance keeps a {@code Stream}: a {@code Blob}, a {@code FileStream} on a {@code FileHandle},
 *       {@code StandardInput} or {@code StandardOutput}.
 *   <li>{@code NumberLayout} reads and writes numbers, and {@code ObjectReader} and {@code ObjectWriter} whole
 *       values, in the {@code ObjectFormat}.
 * </ul>
 */
@NullMarked
package nuthatch.vm.stdlib.streams;

import org.jspecify.annotations.NullMarked;
