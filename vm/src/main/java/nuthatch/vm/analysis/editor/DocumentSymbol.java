package nuthatch.vm.analysis.editor;

import org.jspecify.annotations.Nullable;

/**
 * An entry of a script's outline.
 *
 * @param parent the one that it is under
 * @param place that of its name
 * @param extent all of its definition
 */
public record DocumentSymbol(
        String name, SymbolKind kind, @Nullable DocumentSymbol parent, SourceRange place, SourceRange extent) {
    public int depth() {
        return parent == null ? 0 : parent.depth() + 1;
    }
}
