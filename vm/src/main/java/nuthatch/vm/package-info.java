/**
 * Quirrel for the JVM. This package has the ways in; the parts are in the packages below it.
 *
 * <ul>
 *   <li>{@code Quirrel} opens a VM, and {@code StandardLibrary} adds the standard modules to one that a host drives.
 *   <li>{@code Program} runs a script file with its project.
 *   <li>{@code SourceChecker} finds the problems in a source without running it. It compiles in a {@code ScratchVm},
 *       and has {@code ModuleNameCheck} check the names of modules.
 * </ul>
 */
@NullMarked
package nuthatch.vm;

import org.jspecify.annotations.NullMarked;
