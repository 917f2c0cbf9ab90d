package nuthatch.ide.shell.layout;

import static java.util.Objects.requireNonNull;

/** Finds the stylesheet that a feature keeps beside its classes. */
public final class Stylesheets {
    private Stylesheets() {}

    public static String of(Class<?> owner, String name) {
        return requireNonNull(owner.getResource(name), name).toExternalForm();
    }
}
