package nuthatch.vm.analysis.editor;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Something that could be typed.
 *
 * @param detail a few words, such as a function's parameters; may be empty
 * @param description may read other scripts to answer; any thread may ask
 * @param autoImport null unless the script has yet to import it. Several modules may offer the same text
 */
public record CompletionItem(
        String text,
        SymbolKind kind,
        String detail,
        Supplier<Optional<Description>> description,
        @Nullable AutoImport autoImport) {
    /**
     * The import that taking an item adds.
     *
     * @param module as the script will name it
     * @param edit an insertion, at or before the start of the completed word, so typing that word does not move it
     */
    public record AutoImport(String module, TextEdit edit) {}

    static CompletionItem plain(String text, SymbolKind kind, String detail) {
        return new CompletionItem(text, kind, detail, Optional::empty, null);
    }
}
