/** How open documents differ from their last commit. Only {@code Git} starts a program, and nothing here changes a repository. */
@NullMarked
package nuthatch.ide.model.git;

import org.jspecify.annotations.NullMarked;
