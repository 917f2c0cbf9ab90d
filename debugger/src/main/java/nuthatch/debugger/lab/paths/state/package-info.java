/**
 * What is known at one point of one path, all of it immutable. Start at {@link
 * nuthatch.debugger.lab.paths.state.PathState}.
 *
 * <p>Every value of the host is a {@code Linear} sum of <i>symbols</i>, which are names for what is not known, and
 * {@code PathFacts} has what the path's conditions have said of such sums. So is the depth of a stack, which lets a loop
 * push {@code n} slots and a call pop {@code n + 1}.
 */
@NullMarked
package nuthatch.debugger.lab.paths.state;

import org.jspecify.annotations.NullMarked;
