/**
 * The formatter. It changes only spaces and tabs, so every token stays on its line.
 *
 * <p>{@link ScriptFormatter} cuts a script into {@link SourceTokens}, and reads from its tree the {@link TokenRoles}.
 * {@link Spacing} then decides what stands between the tokens of a line, {@link Padding} which wider gaps stay, and
 * {@link CodeIndentation} and {@link CommentIndentation} what stands before each line.
 *
 * <p>Wherever a rule lets the author choose, all that it writes is among the choices. That is why a second pass changes
 * nothing.
 */
@NullMarked
package nuthatch.vm.analysis.format;

import org.jspecify.annotations.NullMarked;
