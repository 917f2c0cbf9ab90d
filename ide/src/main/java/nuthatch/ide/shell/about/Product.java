package nuthatch.ide.shell.about;

import static java.util.Objects.requireNonNullElse;

import nuthatch.ide.model.disk.Resources;
import nuthatch.vm.Quirrel;
import nuthatch.vm.syntax.LanguageVersion;

/** The words that the window and the command line share. */
public final class Product {
    private Product() {}

    public static String version() {
        // The installed application is a module, and so has no manifest.
        Module module = Product.class.getModule();
        String version = module.isNamed()
                ? module.getDescriptor().rawVersion().orElseThrow()
                : requireNonNullElse(Product.class.getPackage().getImplementationVersion(), "unpackaged");
        return "Nuthatch " + version + ", for Quirrel " + Quirrel.VERSION + " and " + LanguageVersion.V4_53.number();
    }

    public static String thirdPartyLicences() {
        return Resources.text(Product.class, "third-party.txt");
    }
}
