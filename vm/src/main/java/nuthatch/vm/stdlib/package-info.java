/**
 * What every script has, which is the {@link BaseLibrary} and the {@link TypeMethods}, and what all libraries are made
 * of: a {@link Builtin} for each function, a {@link NativeClass} for each class, and the {@link World} for all that is
 * outside the VM. The modules that scripts import are in the packages below this one.
 *
 * <p>To add a function, add one {@code Builtin} to the list of its module or type. Its checks, hover and completion come
 * from its declaration string.
 */
@NullMarked
package nuthatch.vm.stdlib;

import org.jspecify.annotations.NullMarked;
