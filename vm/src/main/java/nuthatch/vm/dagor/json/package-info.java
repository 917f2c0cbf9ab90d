/** JSON, and the modules that wrap it in base 64. */
@NullMarked
package nuthatch.vm.dagor.json;

import org.jspecify.annotations.NullMarked;
