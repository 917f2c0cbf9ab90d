/**
 * Reads the C++ of host programs. It knows nothing of Quirrel.
 *
 * <p>{@code CppLexer} makes tokens, and {@code CppPreprocessor} carries out the directives. {@link
 * nuthatch.debugger.lab.syntax.CppParser}, with a parser each for declarations, structs, enums and expressions, makes
 * a tree of {@code CppStatement}s and {@code CppExpression}s. C++ cannot be parsed without knowing which names are types, so
 * the parsers keep the {@code DataType} of each such name in a {@code TypeTable}. The lengths of arrays are parts of types, so
 * they work out integers too, in a {@code ConstantTable}.
 *
 * <p>{@code CodeOutline} needs only the tokens, to tell code that has only functions.
 */
@NullMarked
package nuthatch.debugger.lab.syntax;

import org.jspecify.annotations.NullMarked;
