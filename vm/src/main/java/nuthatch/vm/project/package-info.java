/**
 * Scripts on disk: a project's {@code .sqconfig}, which file a module name means, and reading that file. Nothing here
 * runs a script. Names and messages are ordinary text; only a {@link nuthatch.vm.syntax.Source} holds byte strings.
 */
@NullMarked
package nuthatch.vm.project;

import org.jspecify.annotations.NullMarked;
