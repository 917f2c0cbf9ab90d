/**
 * What modules export, inferred from their source and never by running them. Start with {@link
 * nuthatch.vm.analysis.exports.ModuleIndex}. Names are byte strings, as in the tree.
 */
@NullMarked
package nuthatch.vm.analysis.exports;

import org.jspecify.annotations.NullMarked;
