/** Commands, each defined once, and the menus, buttons and shortcuts that are made from them. */
@NullMarked
package nuthatch.ide.shell.action;

import org.jspecify.annotations.NullMarked;
