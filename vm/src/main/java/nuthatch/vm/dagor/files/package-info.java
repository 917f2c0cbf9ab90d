/** Folders and files, their digests, and tables of translations. */
@NullMarked
package nuthatch.vm.dagor.files;

import org.jspecify.annotations.NullMarked;
