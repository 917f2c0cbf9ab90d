package nuthatch.vm.analysis.editor;

import java.util.Optional;
import java.util.function.Supplier;

/**
 * Something that could be typed.
 *
 * @param detail a few words, such as a function's parameters; may be empty
 * @param description may read other scripts to answer; any thread may ask
 */
public record CompletionItem(String text, SymbolKind kind, String detail, Supplier<Optional<Description>> description) {
    static CompletionItem plain(String text, SymbolKind kind, String detail) {
        return new CompletionItem(text, kind, detail, Optional::empty);
    }
}
