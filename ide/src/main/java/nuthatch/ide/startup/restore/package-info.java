/** Carrying on where the last run stopped, however it stopped: projects, tabs, the window and unsaved text. */
@NullMarked
package nuthatch.ide.startup.restore;

import org.jspecify.annotations.NullMarked;
