/** The window's way to what the VM knows of scripts: the project's index, and questions asked in the background. */
@NullMarked
package nuthatch.ide.insight;

import org.jspecify.annotations.NullMarked;
