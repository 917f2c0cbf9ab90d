/**
 * The whole jar, libraries included, as the installer links it into its runtime. It is open, so that JavaFX can make the
 * application and any class loader finds its resources.
 */
open module nuthatch {
    requires java.desktop;
    requires java.logging;
    requires jdk.charsets;
    requires jdk.unsupported;

    exports nuthatch.ide.cli;
}
