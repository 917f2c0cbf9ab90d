/**
 * Checks the stack along every path of any C++, without running it. Start at {@link
 * nuthatch.debugger.lab.paths.PathChecker}; this package is all that others need.
 *
 * <p>{@code parse} reads a file into the small form of {@code code}. {@code flow} follows each function with the
 * symbolic values of {@code state}, and judges its paths. {@code PathPictures} makes the Lab's pictures of the states.
 */
@NullMarked
package nuthatch.debugger.lab.paths;

import org.jspecify.annotations.NullMarked;
