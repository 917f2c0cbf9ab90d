package nuthatch.ide.shell.theme;

/** An AtlantaFX theme and the palette of ours that recolours it. */
public enum Theme {
    LIGHT("Light Theme", "light.css", "/atlantafx/base/theme/primer-light.bss"),
    DARK("Dark Theme", "dark.css", "/atlantafx/base/theme/primer-dark.bss");

    final String title;
    final String palette;
    final String base;

    Theme(String title, String palette, String base) {
        this.title = title;
        this.palette = palette;
        this.base = base;
    }
}
