/** What Tab, Enter, Backspace, Home and a closing bracket do about indentation. */
@NullMarked
package nuthatch.ide.editing.indent;

import org.jspecify.annotations.NullMarked;
