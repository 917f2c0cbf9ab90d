/**
 * Text to tokens to a tree with spans. The tree keeps the form that was written, so the compiler, the highlighter and the
 * analyzer share it. Nothing here knows of running a script.
 *
 * <p>{@link Parser} makes a {@link Script} of {@link Statement}s and {@link Expression}s, which {@link Tree} walks. Its
 * parts, one for each subject of the grammar, read the {@link Lexer} through {@link Tokens}, and recover from errors at a
 * {@link Group}. {@link Highlighter} is the same lexer for an editor. A {@link Declaration} is no part of a script: it is
 * the signature of a native.
 */
@NullMarked
package nuthatch.vm.syntax;

import org.jspecify.annotations.NullMarked;
