/** Quirrel for the JVM. {@link nuthatch.vm.Quirrel} opens a VM; {@link nuthatch.vm.Program} runs a script file. */
@NullMarked
package nuthatch.vm;

import org.jspecify.annotations.NullMarked;
