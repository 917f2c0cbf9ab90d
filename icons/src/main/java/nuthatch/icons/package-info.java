/** The application icon and the glyphs of the window, drawn as SVG and offered through {@link nuthatch.icons.Icon}. */
@NullMarked
package nuthatch.icons;

import org.jspecify.annotations.NullMarked;
