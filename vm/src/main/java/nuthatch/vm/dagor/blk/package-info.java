/** The {@code DataBlock} class and the text form of BLK files. */
@NullMarked
package nuthatch.vm.dagor.blk;

import org.jspecify.annotations.NullMarked;
