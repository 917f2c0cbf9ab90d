/**
 * A step of the build, which makes the lambdas of the VM, the window and its text control into ordinary classes in the jar. Java would otherwise generate a class for
 * each as it is first met, which is a quarter of the start of a script. Android's compiler does the same.
 */
@NullMarked
package nuthatch.ide.startup.lambdas;

import org.jspecify.annotations.NullMarked;
