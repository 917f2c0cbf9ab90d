/**
 * What all of the engine's modules are made of.
 *
 * <ul>
 *   <li>Sqrat is the library with which the engine gives its C++ to scripts. {@code Sqrat}, {@code SqratClass} and
 *       {@code SqratMembers} make functions and classes that behave as its do.
 *   <li>{@code Host} is the program that runs the scripts. {@code GamePaths} finds its files, {@code GameClock} tells
 *       its time, and {@code ErrorLog} with {@code LogListeners} takes its errors.
 *   <li>Native work that calls scripts is a {@code Job}, which a {@code JobStack} runs. Calls for later wait in a
 *       {@code CallQueue}.
 * </ul>
 */
@NullMarked
package nuthatch.vm.dagor.binding;

import org.jspecify.annotations.NullMarked;
