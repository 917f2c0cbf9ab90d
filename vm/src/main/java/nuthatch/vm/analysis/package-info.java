/** What can be known of scripts without running them: the analyzer's warnings, and the questions an editor asks. */
@NullMarked
package nuthatch.vm.analysis;

import org.jspecify.annotations.NullMarked;
