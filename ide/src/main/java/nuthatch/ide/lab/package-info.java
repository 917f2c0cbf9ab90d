/** The Stack Lab's part of the window. Start at {@link nuthatch.ide.lab.StackLab}. */
@NullMarked
package nuthatch.ide.lab;

import org.jspecify.annotations.NullMarked;
