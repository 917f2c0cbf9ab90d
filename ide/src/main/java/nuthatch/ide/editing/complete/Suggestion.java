package nuthatch.ide.editing.complete;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.scene.Node;
import nuthatch.icons.Icon;
import nuthatch.vm.analysis.snippets.CodeSnippet;
import nuthatch.vm.analysis.text.Position;

/**
 * A row of the completion popup.
 *
 * @param detail follows the text in a quieter colour
 * @param about gives what to show while the row is selected, and completes on the JavaFX thread
 */
public record Suggestion(
        Icon icon, String text, String detail, Effect effect, Supplier<CompletableFuture<Optional<Node>>> about) {
    /** What taking it does. */
    public sealed interface Effect {}

    /** Types its text. */
    public record Types() implements Effect {}

    /** Types the first part of something, as a folder is of a path, and offers the next. */
    public record LeadsOn() implements Effect {}

    /** Types its text, and inserts an import at or before the start of that. */
    public record AddsImport(Position place, String code) implements Effect {}

    /** Types a snippet in place of its text. */
    public record Expands(CodeSnippet snippet) implements Effect {}
}
