/** How the window's models leave the JavaFX thread and come back to it. */
@NullMarked
package nuthatch.ide.model.task;

import org.jspecify.annotations.NullMarked;
