/** Going about by meaning: definitions, usages, the outline, and symbols by name. */
@NullMarked
package nuthatch.ide.editing.symbols;

import org.jspecify.annotations.NullMarked;
