/**
 * What a new window shows first.
 *
 * <dl>
 *   <dt>{@code restore}
 *   <dd>Brings back the tabs, breakpoints and unsaved texts of the last time.
 *   <dt>{@code welcome}
 *   <dd>The page of examples.
 * </dl>
 */
@NullMarked
package nuthatch.ide.startup;

import org.jspecify.annotations.NullMarked;
