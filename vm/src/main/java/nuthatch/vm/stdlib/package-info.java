/**
 * What every script has, which is the {@link BaseLibrary} and the {@link TypeMethods}, and what all libraries are made
 * of: a {@link Builtin} for each function, a {@link NativeClass} for each class, and the {@link World} for all that is
 * outside the VM. The modules that scripts import are in the packages below this one.
 *
 * <p>To add a function, add one {@code Builtin} to the list of its module or type. Its checks, hover and completion come
 * from its declaration string. If only one version of Quirrel has it, name it in {@code VersionDifference}, which
 * {@link VersionedBuiltins} follows.
 *
 * <ul>
 *   <li>The methods of types are in the classes that are named for them, such as {@code ArrayMethods} and
 *       {@code StringMethods}. Those of several types are in {@code CommonMethods}, {@code SlotMethods} and
 *       {@code IterationMethods}.
 *   <li>The longer algorithms have a class each: {@code ElementLoop}, {@code HeapSort}, {@code MergeSort},
 *       {@code Substitution}, {@code SubstringSearch}, {@code Hashing} and {@code Deduplication}.
 *   <li>{@code StandardErrorHandlers} print errors, with {@code CallStacks} and {@code ErrorTraces}.
 *   <li>{@code NativeModule} is what a module in Java implements. {@code Environment}, {@code ScriptPaths} and
 *       {@code EffectResult} go with {@code World}.
 * </ul>
 */
@NullMarked
package nuthatch.vm.stdlib;

import org.jspecify.annotations.NullMarked;
