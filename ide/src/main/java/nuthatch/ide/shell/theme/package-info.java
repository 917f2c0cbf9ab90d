/** The look of the window: AtlantaFX, our palettes over it, and the bundled fonts. */
@NullMarked
package nuthatch.ide.shell.theme;

import org.jspecify.annotations.NullMarked;
