/** The Stack Lab's lessons, read from the Markdown files beside these classes, and the checking of their exercises. */
@NullMarked
package nuthatch.ide.lab.lesson;

import org.jspecify.annotations.NullMarked;
