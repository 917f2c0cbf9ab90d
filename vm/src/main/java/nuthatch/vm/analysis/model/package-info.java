/**
 * One script, understood: where each node stands, who uses each name, how statements end, and what each variable holds
 * where it is read. {@link nuthatch.vm.analysis.model.Model} has it all. Any tree is accepted, recovered ones too.
 */
@NullMarked
package nuthatch.vm.analysis.model;

import org.jspecify.annotations.NullMarked;
