package nuthatch.ide.shell.action;

/** The menus, in order. One that has no actions is not shown. */
public enum MainMenu {
    FILE("_File"),
    EDIT("_Edit"),
    LINES("_Lines"),
    VIEW("_View"),
    GO("_Go"),
    // Alt+C belongs to the find bar.
    CODE("C_ode"),
    RUN("_Run"),
    STEP("_Step"),
    BREAK("_Break"),
    HELP("_Help");

    final String title;

    MainMenu(String title) {
        this.title = title;
    }

    /** The menu's name, without the mark of its mnemonic. */
    public String label() {
        return title.replace("_", "");
    }

    /** The keys that open it. */
    Chord mnemonic() {
        return Chord.parse("Alt+" + Character.toUpperCase(title.charAt(title.indexOf('_') + 1)));
    }
}
