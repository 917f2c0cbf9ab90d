/**
 * Reads the C++ of host programs. It knows nothing of Quirrel.
 *
 * <p>{@code CppLexer} makes tokens. {@link nuthatch.debugger.lab.syntax.CppParser}, with a parser for declarations and one for
 * expressions, makes a tree of {@code CppStatement}s and {@code CppExpression}s. C++ cannot be parsed without knowing which
 * names are types, so the parsers keep the {@code DataType} of each such name in a {@code TypeTable}.
 */
@NullMarked
package nuthatch.debugger.lab.syntax;

import org.jspecify.annotations.NullMarked;
