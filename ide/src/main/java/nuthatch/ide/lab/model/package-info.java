/** The Lab's state, with no window: its pages, the learner's progress, and the run that is on show. */
@NullMarked
package nuthatch.ide.lab.model;

import org.jspecify.annotations.NullMarked;
