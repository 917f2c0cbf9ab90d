/**
 * The window. Each of its areas has a package below this one.
 *
 * <ul>
 *   <li>{@code Window} opens it. That has {@code JavaFx} start the application {@code Nuthatch}.
 *       {@code Rehearsal} is the same start, made for a class data archive.
 *   <li>{@code Workbench} makes the models and the parts, and joins them, with {@code CodingParts} and
 *       {@code DebuggingParts}.
 * </ul>
 */
@NullMarked
package nuthatch.ide;

import org.jspecify.annotations.NullMarked;
