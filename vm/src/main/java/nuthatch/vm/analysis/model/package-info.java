/**
 * One script, understood: where each node stands, who uses each name, how statements end, and what each variable holds
 * where it is read. {@link nuthatch.vm.analysis.model.Model} has it all. Any tree is accepted, recovered ones too.
 *
 * <ul>
 *   <li>The tree: {@code Nodes} finds nodes and their parents, {@code Forms} and {@code StructuralEquality} say
 *       how they are written, and {@code Exits} where control goes.
 *   <li>Names: {@code SymbolReferences}, and the {@code Conventions} that a function's name implies.
 *   <li>Values: {@code FlowWalk} goes through the script with a {@code FlowState}, learning from
 *       {@code Conditions}, and fills in the {@code Flow}.
 * </ul>
 */
@NullMarked
package nuthatch.vm.analysis.model;

import org.jspecify.annotations.NullMarked;
