/** What is wrong with the scripts. {@link Problems} has that of the open ones, which is underlined, and {@link ProjectProblems} that of the rest of the folder. {@link ProblemList} groups both by rule for the pane. */
@NullMarked
package nuthatch.ide.editing.problems;

import org.jspecify.annotations.NullMarked;
