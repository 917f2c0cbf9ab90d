/** Templates for Quirrel's common forms, where each fits, and the text that one becomes in a document. */
@NullMarked
package nuthatch.vm.analysis.snippets;

import org.jspecify.annotations.NullMarked;
