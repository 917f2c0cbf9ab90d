package nuthatch.vm.analysis.editor;

import java.util.Optional;
import java.util.function.Supplier;

/**
 * Something that could be typed.
 *
 * @param detail a few words, such as a function's parameters; may be empty
 * @param description may read other scripts to answer; any thread may ask
 */
public record Proposal(String text, Role role, String detail, Supplier<Optional<Description>> description) {
    static Proposal plain(String text, Role role, String detail) {
        return new Proposal(text, role, detail, Optional::empty);
    }
}
