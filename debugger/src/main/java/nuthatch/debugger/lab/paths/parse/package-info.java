/**
 * Reads any C++ into the form of {@code code}. Start at {@link nuthatch.debugger.lab.paths.parse.HostFileReader}.
 *
 * <p>{@code HostTokenizer}, {@code BranchSelector} and {@code HostMacros} do what the preprocessor would, as far as one
 * file shows it. {@code TreeSitterParser} parses the result, and is all that knows tree-sitter's API. The three
 * {@code Lowering} classes are all that know its grammar.
 */
@NullMarked
package nuthatch.debugger.lab.paths.parse;

import org.jspecify.annotations.NullMarked;
