/**
 * What a new window shows first.
 *
 * <dl>
 *   <dt>{@code restore}
 *   <dd>Brings back the tabs, breakpoints and unsaved texts of the last time.
 *   <dt>{@code welcome}
 *   <dd>The page of examples.
 *   <dt>{@code lambdas}
 *   <dd>A step of the build that makes scripts start sooner.
 * </dl>
 */
@NullMarked
package nuthatch.ide.startup;

import org.jspecify.annotations.NullMarked;
