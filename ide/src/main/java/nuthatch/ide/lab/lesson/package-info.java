/** The Stack Lab's lessons, read from Markdown files beside these classes or in a teacher's folder, and the checking of their exercises. */
@NullMarked
package nuthatch.ide.lab.lesson;

import org.jspecify.annotations.NullMarked;
