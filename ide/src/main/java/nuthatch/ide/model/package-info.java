/**
 * What the window works on, without any view. All other areas build on this one.
 *
 * <dl>
 *   <dt>{@code task}
 *   <dd>Work in the background, and getting back to the JavaFX thread.
 *   <dt>{@code text}
 *   <dd>Selections, encodings, and matching the lines of two texts.
 *   <dt>{@code disk}
 *   <dd>Reading, safely writing and deleting files.
 *   <dt>{@code state}
 *   <dd>What is stored between starts: settings, state and drafts for crash recovery.
 *   <dt>{@code document}
 *   <dd>One open text, with its markers and undo history.
 *   <dt>{@code workspace}
 *   <dd>The open folder and documents: opening, saving, reloading, renaming and deleting them.
 *   <dt>{@code rewrite}
 *   <dd>Changes of many texts at once, and their journal.
 * </dl>
 */
@NullMarked
package nuthatch.ide.model;

import org.jspecify.annotations.NullMarked;
