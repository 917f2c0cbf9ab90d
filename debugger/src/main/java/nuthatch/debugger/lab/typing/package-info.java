/**
 * Checks a host program as a C++ compiler would, and turns its tree into one with every type and conversion spelled out.
 *
 * <ul>
 *   <li>{@link nuthatch.debugger.lab.typing.ProgramChecker} makes a {@code TypedProgram}: {@code Routine}s, which are its
 *       functions, of {@code TypedStatement}s and {@code TypedExpression}s.
 *   <li>It has a checker each for statements, structs, expressions, places in memory, initialisers, calls and
 *       operators. They look names up in {@code CppSymbolTable}, and convert values by the rules of {@code Conversions}.
 *   <li>For code that is incomplete, {@code SnippetStubs} declares what is missing.
 * </ul>
 */
@NullMarked
package nuthatch.debugger.lab.typing;

import org.jspecify.annotations.NullMarked;
