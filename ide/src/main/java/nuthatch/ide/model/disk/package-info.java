/** Reading and writing users' files without changing a byte by accident. Everything here may wait for a disk. */
@NullMarked
package nuthatch.ide.model.disk;

import org.jspecify.annotations.NullMarked;
