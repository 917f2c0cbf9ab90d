/** The engine's logs, its process and platform, and the modules that Nuthatch leaves out. */
@NullMarked
package nuthatch.vm.dagor.system;

import org.jspecify.annotations.NullMarked;
