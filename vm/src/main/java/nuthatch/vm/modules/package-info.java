/**
 * {@code require} and {@code import}. A <em>module</em> is either a script, which runs once and <em>exports</em> the
 * value that it returns, or a <em>native module</em>, which is written in Java. A script's <em>bindings</em> are the
 * names that it can use without declaring them, including those that it imports.
 *
 * <ul>
 *   <li>{@code Modules} holds the modules of one VM, and {@code ModuleFunctions} has {@code require} and the other
 *       functions through which scripts use them.
 *   <li>{@code Loading} carries out one request for a script. It gets the text from a {@code SourceReader}, and
 *       {@code Imports} adds to the bindings.
 * </ul>
 */
@NullMarked
package nuthatch.vm.modules;

import org.jspecify.annotations.NullMarked;
