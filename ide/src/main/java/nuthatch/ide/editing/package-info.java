/**
 * The editor and its features. What they know of Quirrel comes from the {@code analysis} package of the VM.
 *
 * <dl>
 *   <dt>{@code editor}, {@code tabs}, {@code status}
 *   <dd>The text control with its gutter, the tabs that hold one each, and the status bar.
 *   <dt>{@code language}
 *   <dd>The link to the language service.
 *   <dt>{@code highlight}, {@code fold}, {@code indent}, {@code brackets}, {@code lines}, {@code carets}
 *   <dd>Colours, and the keys that fold, indent, pair brackets, move lines and add carets.
 *   <dt>{@code callout}, {@code hover}, {@code complete}, {@code assist}
 *   <dd>Popups in the editor, and the completion, hover and parameter hints that use them.
 *   <dt>{@code problems}, {@code symbols}, {@code refactor}, {@code navigate}
 *   <dd>Diagnostics; definitions, usages and the outline; rename and quick fixes; going to a place.
 *   <dt>{@code files}, {@code search}, {@code setup}
 *   <dd>The folder's tree, find and replace, and the offer to write mounts and stubs.
 * </dl>
 */
@NullMarked
package nuthatch.ide.editing;

import org.jspecify.annotations.NullMarked;
