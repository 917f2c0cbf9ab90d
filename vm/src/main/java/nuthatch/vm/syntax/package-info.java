/**
 * Text to tokens to a tree with spans. The tree keeps the form that was written, so the compiler, the highlighter and
 * the analyzer share it. Nothing here knows of running a script.
 */
@NullMarked
package nuthatch.vm.syntax;

import org.jspecify.annotations.NullMarked;
