package nuthatch.ide.shell.about;

import javafx.scene.control.TextArea;
import nuthatch.icons.Icon;
import nuthatch.ide.shell.action.Action;
import nuthatch.ide.shell.dialogs.Sheets;

/** The sheet with the version and the licences. */
public final class About {
    private About() {}

    public static Action action(Sheets sheets) {
        return new Action("About Nuthatch", () -> {
            var licences = new TextArea(Product.thirdPartyLicences());
            licences.setAccessibleText("Third-party licences");
            licences.setEditable(false);
            licences.setWrapText(true);
            sheets.tell(
                    Icon.NUTHATCH,
                    Product.version(),
                    "Quirrel is by Alberto Demichelis and Gaijin Games. Running on Java " + Runtime.version() + ".",
                    licences);
        });
    }
}
