package nuthatch.vm.syntax;

import org.jspecify.annotations.Nullable;

/** Takes what is wrong with the token being read, which is underlined as far as it has been read. */
interface Faults {
    void report(String message, @Nullable String help);

    default void report(String message) {
        report(message, null);
    }
}
